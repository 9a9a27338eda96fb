import type { app, people, play, settings, term, view } from '../../wailsjs/go/models';

/** A generated model as the plain JSON that really arrives, with strings for enums and no helper method. */
export type Plain<T> = T extends (infer Item)[]
  ? Plain<Item>[]
  : T extends string
    ? `${T}`
    : T extends object
      ? { [Key in keyof T as Exclude<Key, 'convertValues'>]: Plain<T[Key]> }
      : T;

export type Advice = Plain<play.Advice>;
export type Clock = Plain<play.Clock>;
export type Frame = Plain<view.Frame>;
export type Game = Plain<play.Game>;
export type Household = Plain<app.Household>;
export type Moment = Plain<play.Moment>;
export type Move = Plain<view.Move>;
export type MoveInput = Plain<view.MoveInput>;
export type NamedWay = Plain<view.NamedWay>;
export type Objection = Plain<play.Objection>;
export type Odds = Plain<play.Odds>;
export type Options = Plain<play.Options>;
export type Outcome = Plain<play.Outcome>;
export type Person = Plain<people.Person>;
export type Piece = Plain<view.Piece>;
export type Player = Plain<play.Player>;
export type Position = Plain<view.Board>;
export type Refusal = Plain<view.Refusal>;
export type Reply = Plain<play.Reply>;
export type Results = Plain<play.Record>;
export type Settings = Plain<settings.Settings>;
export type Snapshot = Plain<play.Snapshot>;
export type Standing = Plain<play.Standing>;
export type Summary = Plain<play.Summary>;
export type Tally = Plain<view.Tally>;
export type Target = Plain<view.Target>;
export type Warning = Plain<view.Warning>;
export type Way = Plain<view.Way>;

export type Color = Plain<term.Side>;
export type Kind = Plain<term.Kind>;
export type Mode = Options['mode'];

/** Hands plain JSON to a generated function, whose types want the generator's classes and enums. */
export const model = <T>(plain: object | undefined): T => plain as T;
