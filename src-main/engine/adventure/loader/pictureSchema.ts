import * as z from 'zod';
import { CLOTHES_COLOURS, HAIR_COLOURS, HAIRSTYLES, SKINS } from '../model/artNames';

export const icon = z
  .string()
  .min(1)
  .describe('The name of an emoji, such as rocket, or the emoji itself. Its picture is shown in place of the drawing.');

export const appearance = z
  .strictObject({
    skin: z.enum(SKINS),
    hair: z.enum(HAIR_COLOURS),
    hairstyle: z.enum(HAIRSTYLES),
    clothes: z.enum(CLOTHES_COLOURS),
    glasses: z.boolean(),
    beard: z.boolean(),
  })
  .partial()
  .describe('Changes to the look of an ordinary person, such as `art: teacher`.');

const percent = z.number().min(0).max(100);
const extent = z.number().min(1).max(100);

export const hotspots = z
  .record(z.string(), z.strictObject({ x: percent, y: percent, width: extent, height: extent }))
  .describe(
    "Where each exit and thing is in the room's own picture, in per cent from its top left. Keyed as staging is.",
  );
