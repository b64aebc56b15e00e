import * as z from 'zod';
import { worldSchema } from './schema';
import type { Path } from './yamlFile';

/** The forms that a value may take, with optional, lazy and union schemas opened out. */
function formsOf(schema: z.core.$ZodType): z.core.$ZodType[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodLazy) return formsOf(schema.unwrap());
  return schema instanceof z.ZodUnion ? schema.options.flatMap(formsOf) : [schema];
}

function formsAt(path: Path): z.core.$ZodType[] {
  return path.reduce<z.core.$ZodType[]>(
    (forms, key) =>
      forms.flatMap((form) => {
        if (typeof key === 'number') return form instanceof z.ZodArray ? formsOf(form.element) : [];
        if (form instanceof z.ZodRecord) return formsOf(form.valueType);
        return form instanceof z.ZodObject && Object.hasOwn(form.shape, key) ? formsOf(form.shape[key as string]) : [];
      }),
    [worldSchema],
  );
}

/** For each form that the value at a path may take, its keys. */
export function keySetsAt(path: Path): string[][] {
  return formsAt(path).flatMap((form) => {
    if (form instanceof z.ZodRecord && form.keyType instanceof z.ZodEnum) return [form.keyType.options.map(String)];
    return form instanceof z.ZodObject ? [Object.keys(form.shape)] : [];
  });
}

export const keysAt = (path: Path): string[] => [...new Set(keySetsAt(path).flat())];

/** Of the first form, where there are several. */
export function requiredKeysAt(path: Path): string[] {
  const form = formsAt(path).find((one) => one instanceof z.ZodObject);
  return Object.entries(form?.shape ?? {}).flatMap(([key, value]) => (value instanceof z.ZodOptional ? [] : key));
}

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const valueAt = (data: unknown, path: Path): unknown =>
  path.reduce((value, key) => (value as Record<PropertyKey, unknown> | null | undefined)?.[key], data);
