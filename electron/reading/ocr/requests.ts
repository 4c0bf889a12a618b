import type { Diagnosis } from '../../../shared/diagnoses.ts';

/** Text that the shape check cannot settle. The diagnosis says where it is, and stands as it is if OCR is off. */
export interface OcrRequest {
  /** `replace`: the text is known to be wrong. `compare`: it is suspect, and stays if OCR agrees with it. */
  action: 'replace' | 'compare';
  diagnosis: Diagnosis;
}
