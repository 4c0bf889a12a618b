/** The confidence of a word that the ink or its place disputes, and of one that they put right. */
export const DISPUTED = 0.45;
export const RESTORED = 0.8;
