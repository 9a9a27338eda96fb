import type { view } from '../../wailsjs/go/models';

/** A generated model as the plain JSON that really arrives, without the generator's helper method. */
export type Plain<T> = T extends (infer Item)[]
  ? Plain<Item>[]
  : T extends object
    ? { [Key in keyof T as Exclude<Key, 'convertValues'>]: Plain<T[Key]> }
    : T;

export type About = Plain<view.About>;
export type Clock = Plain<view.Clock>;
export type Game = Plain<view.Game>;
export type Hint = Plain<view.Hint>;
export type Moment = Plain<view.Moment>;
export type Move = Plain<view.Move>;
export type MoveInput = Plain<view.MoveInput>;
export type Options = Plain<view.Options>;
export type Outcome = Plain<view.Outcome>;
export type Piece = Plain<view.Piece>;
export type Player = Plain<view.Player>;
export type Position = Plain<view.Board>;
export type Refusal = Plain<view.Refusal>;
export type Reply = Plain<view.Reply>;
export type Results = Plain<view.Record>;
export type Settings = Plain<view.Settings>;
export type Snapshot = Plain<view.Snapshot>;
export type Standing = Plain<view.Standing>;
export type Summary = Plain<view.Summary>;
export type Tally = Plain<view.Tally>;
export type Target = Plain<view.Target>;
export type Warning = Plain<view.Warning>;

export type Color = Piece['color'];
export type Kind = Piece['kind'];
export type Mode = Options['mode'];
