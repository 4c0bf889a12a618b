// What starts a list item, told by its characters alone.

const BULLET = /^(?:[•◦‣⁃∙·●○■▪▫◆◇♦❖►▶▸➢➣➤➔»›★☞\ue000-\uf8ff]|[-–—−])$/;
const LABEL =
  /^(?!\(\d{3})(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{1,5}|[IVX]{1,5})\)|(?:\d{1,3}|[a-zA-Z]|[ivx]{1,5}|[IVX]{1,5})\.|\[\d{1,3}\])$/;

export const isBullet = (text: string): boolean => text.length === 1 && BULLET.test(text);

/** Such as `3.`, `(a)`, `iv)` or `[12]`. */
export const isLabel = (text: string): boolean => text.length < 8 && LABEL.test(text);
