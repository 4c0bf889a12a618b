// Opens a folder's models, and tries each on a picture of digits, since a name says little about what a file holds.
import { readFile } from 'node:fs/promises';
import { InkcheckError, isOutOfMemory, messageOf } from '../../../../../shared/errors.ts';
import { type Bitmap, blankBitmap, fillBox } from '../../image/bitmap.ts';
import { parseDictionary, possibleClasses } from './classes.ts';
import { DETECTOR_INPUT } from './find-lines.ts';
import type { ModelFiles } from './model-folder.ts';
import { type Network, type Normalisation, openNetwork, type Output } from './network.ts';
import { LINE, readLine, RECOGNISER_INPUT } from './read-line.ts';

export interface Models {
  detector: Network;
  recogniser: Network;
  classes: string[];
}

type Role = 'detector' | 'recogniser';

/** The path of a pen, in pixels. No two digits are neighbours, so a dictionary that is out by one reads none. */
const DIGITS = {
  '7': [
    [12, 10],
    [30, 10],
    [18, 38],
  ],
  '4': [
    [54, 38],
    [54, 10],
    [38, 30],
    [60, 30],
  ],
  '2': [
    [68, 15],
    [72, 10],
    [81, 10],
    [85, 15],
    [84, 21],
    [68, 38],
    [87, 38],
  ],
  '0': [
    [101, 10],
    [108, 10],
    [113, 17],
    [113, 31],
    [108, 38],
    [101, 38],
    [96, 31],
    [96, 17],
    [101, 10],
  ],
} satisfies Record<string, [number, number][]>;

/** In pixels. Both sides are whole strides of the detector. */
const SAMPLE = { width: 128, tall: 64, pen: 1.5 };

/** Of the digits. A model for another script may misread one or two. */
const FEWEST_READ = 2;

export async function openModels(files: ModelFiles): Promise<Models> {
  const detector = await openAs('detector', files.detector, DETECTOR_INPUT);
  const recogniser = await openAs('recogniser', files.recogniser, RECOGNISER_INPUT);
  return { detector, recogniser, classes: await classesOf(recogniser, files) };
}

async function openAs(role: Role, file: string, input: Normalisation): Promise<Network> {
  const network = await openNetwork(file, input).catch((error: unknown) => {
    if (isOutOfMemory(messageOf(error))) throw error;
    const cause = messageOf(error).split(' failed:').at(-1)!.split('\n')[0]!.trim().replace(/\.$/, '');
    throw new InkcheckError(
      `${file} is not an ONNX model that Inkcheck can load (${cause}). Download or convert it again.`,
    );
  });
  const other = role === 'detector' ? 'recogniser' : 'detector';
  if (await ACTS_AS[role](network)) return network;
  if (await ACTS_AS[other](network))
    throw new InkcheckError(
      `${file} is named as a ${role} but is a ${other}. Give it a name such as ${other.slice(0, 3)}.onnx.`,
    );
  throw new InkcheckError(`${file} is not a PP-OCR ${role}. Replace it with one of version 3 or later.`);
}

const ACTS_AS: Record<Role, (network: Network) => Promise<boolean>> = {
  detector: async (network) =>
    (await tried(network, SAMPLE.tall))?.dims.join() === `1,1,${SAMPLE.tall},${SAMPLE.width}`,
  async recogniser(network) {
    const output = await tried(network, LINE.height);
    return output?.dims.length === 3 && output.data.every((chance) => chance >= 0 && chance <= 1);
  },
};

/** Nothing if the model takes no such picture. */
const tried = (network: Network, height: number): Promise<Output | undefined> =>
  network(sample(height)).catch((error: unknown) => {
    if (isOutOfMemory(messageOf(error))) throw error;
    return undefined;
  });

async function classesOf(network: Network, { dictionary: file, recogniser }: ModelFiles): Promise<string[]> {
  const dictionary = parseDictionary(await readFile(file), file);
  const outputs = (await network(sample(LINE.height))).dims[2]!;
  const candidates = possibleClasses(dictionary, outputs);
  const hasDigits = Object.keys(DIGITS).every((digit) => dictionary.lines.includes(digit));
  for (const classes of candidates) {
    const read = (await readLine(network, classes, sample(LINE.height))).map(({ text }) => text).join('');
    if (!hasDigits || Object.keys(DIGITS).filter((digit) => read.includes(digit)).length >= FEWEST_READ) return classes;
  }
  const listed = dictionary.lines.filter((line) => line !== '').length;
  const cause =
    candidates.length === 0
      ? `it lists ${listed} characters, and the model has ${outputs - 1} with its spaces`
      : 'with it the model misreads plain digits, so lines are missing or out of order';
  throw new InkcheckError(
    `${file} is not the dictionary of ${recogniser}: ${cause}. Use the one that came with the model, one character a line.`,
  );
}

function sample(height: number): Bitmap {
  const bitmap = blankBitmap(SAMPLE.width, height);
  for (const path of Object.values(DIGITS)) {
    for (const [index, [toX, toY]] of path.slice(1).entries()) {
      const [fromX, fromY] = path[index]!;
      for (let step = 0; step <= height; step++) {
        const [x, y] = [fromX + ((toX - fromX) * step) / height, fromY + ((toY - fromY) * step) / height];
        fillBox(bitmap, [x - SAMPLE.pen, y - SAMPLE.pen, x + SAMPLE.pen, y + SAMPLE.pen], 0);
      }
    }
  }
  return bitmap;
}
