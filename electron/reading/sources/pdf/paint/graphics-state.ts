import type { Box } from '../../../../../shared/geometry.ts';
import { IDENTITY, type Matrix } from '../../../../../shared/matrix.ts';
import type { PageImage } from '../core/internals.ts';
import type { LoadedFont } from '../loaded-font.ts';

export interface GraphicsState {
  /** To the page as shown. */
  matrix: Matrix;
  clip: Box;
  /** The clip is exactly its box. */
  boxClip: boolean;
  /** 0xRRGGBB; undefined for a pattern. */
  fill: number | undefined;
  stroke: number | undefined;
  /** The picture that the fill pattern tiles, if it does. */
  fillImage: PageImage | undefined;
  fillAlpha: number;
  strokeAlpha: number;
  /** The alpha of the enclosing transparency groups. */
  groupAlpha: number;
  blended: boolean;
  masked: boolean;
  /** An enclosing group is blended or masked. */
  groupMixed: boolean;
  lineWidth: number;
  font: LoadedFont | undefined;
  fontSize: number;
  textMatrix: Matrix;
  lineMatrix: Matrix;
  characterSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  leading: number;
  rise: number;
  textMode: number;
}

export const initialState = (matrix: Matrix, page: Box): GraphicsState => ({
  matrix,
  clip: page,
  boxClip: true,
  fill: 0,
  stroke: 0,
  fillImage: undefined,
  fillAlpha: 1,
  strokeAlpha: 1,
  groupAlpha: 1,
  blended: false,
  masked: false,
  groupMixed: false,
  lineWidth: 1,
  font: undefined,
  fontSize: 0,
  textMatrix: IDENTITY,
  lineMatrix: IDENTITY,
  characterSpacing: 0,
  wordSpacing: 0,
  horizontalScale: 1,
  leading: 0,
  rise: 0,
  textMode: 0,
});

/** Below this alpha nobody sees paint. Watermarks go down to about 0.05. */
const FAINTEST_ALPHA = 0.02;

export const showsFill = (state: GraphicsState): boolean => state.fillAlpha * state.groupAlpha >= FAINTEST_ALPHA;
export const showsStroke = (state: GraphicsState): boolean => state.strokeAlpha * state.groupAlpha >= FAINTEST_ALPHA;

export const mixesWithBackdrop = (state: GraphicsState): boolean => state.blended || state.masked || state.groupMixed;

/** A fill hides whatever was under it, right up to the clip's box. */
export const fillsSolidly = (state: GraphicsState): boolean =>
  state.fillAlpha * state.groupAlpha > 0.98 && state.boxClip && !mixesWithBackdrop(state);
