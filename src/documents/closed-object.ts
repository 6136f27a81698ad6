import { z } from "zod";
import { didYouMean } from "../model/problems.ts";

/** An object whose unknown keys are errors that name the nearest known one. */
export function closedObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map((key) => `unknown key "${key}".${didYouMean(key, known)}`).join(" ")
        : undefined,
  });
}
