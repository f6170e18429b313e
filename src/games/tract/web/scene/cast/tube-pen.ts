import { Quaternion, Vector3 } from 'three';
import type { Colour } from '../../../../../platform/browser/webgl/modelling.ts';
import { Pen } from '../../../../../platform/browser/webgl/pen.ts';
import type { CastInput } from '../cast.ts';
import type { ModelId } from './models/index.ts';

export class TubePen extends Pen<ModelId> {
  /** The cross-section last asked for, as most things are drawn several to a section. */
  private readonly section = { s: Number.NaN, centre: new Vector3(), facing: new Quaternion() };
  private moment: Pick<CastInput, 'place'> | undefined;

  begin(moment: Pick<CastInput, 'place'>): void {
    this.moment = moment;
    this.section.s = Number.NaN;
  }

  /** Starts a plain pose at a point of the tube. */
  at(s: number, x: number, y: number): this {
    const { section } = this;
    if (section.s !== s) this.moment?.place(s, 0, 0, section.centre, section.facing);
    section.s = s;
    return this.from(section.centre, section.facing).move(x, y);
  }

  /** Light that adds to what is behind it. */
  glow(radius: number, colour: Colour, opacity: number): this {
    return this.size(radius).tint(colour, 0.15).opacity(opacity).draw('glow');
  }

  /** Draws to a point, given from the pen along its own axes, and stays there. `girth` is half the width. */
  line(x: number, y: number, model: 'stroke' | 'streak' = 'stroke'): this {
    const angle = Math.atan2(y, x);
    return this.roll(angle).size(Math.hypot(x, y)).draw(model).roll(-angle).move(x, y);
  }

  /** A `>` with its point at the pen, or a `<` if `length` is negative. */
  chevron(length: number, model: 'stroke' | 'streak' = 'stroke'): this {
    this.move(-length, length).line(length, -length, model);
    return this.line(-length, -length, model).move(length, length);
  }
}
