// The types that the declarations of typed modules are made of.

export type Bytes = ArrayBufferLike | ArrayBufferView;

export type Vec2 = [number, number];
export type Vec3 = [number, number, number];
export type Vec4 = [number, number, number, number];

/**
 * `Length` elements. A literal or a tuple of another length does not compile. An array whose type does not tell
 * its length is checked when it is written.
 */
export type Sized<Element, Length extends number> =
  (readonly Element[] & { readonly length: Length }) | (ArrayLike<Element> & { readonly 0?: never });

/** Some elements of an array: a list that may have gaps, or an object by index. */
export type Sparse<Element> = { readonly [index: number]: Element | undefined };
