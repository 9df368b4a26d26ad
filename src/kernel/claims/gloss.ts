export const mayBeForeign = (_: string): string[] => [];
export const glossOf = (_: string, __: string[]): string | undefined => undefined;
