import { z } from 'zod';

export const call = <Shape extends z.ZodRawShape, Output = void>(
  input: Shape,
  output?: z.ZodType<Output>,
): { input: z.ZodObject<Shape>; output?: z.ZodType<Output> } => ({ input: z.object(input), output });

/** The service is trusted, so what it returns is typed and not checked. */
export const returns = <Output>(): z.ZodType<Output> => z.custom<Output>();

export type HandlersOf<Calls extends Record<string, { input: z.ZodType; output?: z.ZodType }>> = {
  [Name in keyof Calls]: (
    input: z.infer<Calls[Name]['input']>,
  ) => z.infer<NonNullable<Calls[Name]['output']>> | Promise<z.infer<NonNullable<Calls[Name]['output']>>>;
};
