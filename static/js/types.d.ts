// The page's own types. What crosses the bridge is in protocol.d.ts, and passed on from here.

import type { Button, Message, Panel, Reply, View } from "./protocol";

export type * from "./protocol";

/** A button: one of Python's, or one that opens any dialog or runs the page's own code. */
export type Action = Omit<Button, "open"> & { open?: string; run?: () => void };
/** What pressing one does. */
export type Effect = Omit<Action, "label">;
export type Notice = { text: string; actions: Action[] };

export type Panels = { [Each in Panel as Each["name"]]: Each };

/** What a dialog may do. */
export type Page = {
  view(): View;
  send(message: Message): Promise<Reply>;
  /** The panel that a message asks for. Rejects with a `Refusal` if it is turned down. */
  ask<Name extends keyof Panels>(name: Name, message: Message): Promise<Panels[Name]>;
  act(effect: Effect): void;
};

export type Dialog = {
  title: string;
  /** The class by which the styles tell it. */
  kind?: "wide" | "full" | "data" | "room" | "journey";
  /** Fill the body. */
  fill(body: HTMLElement): void | Promise<void>;
  /** Take a panel that background work sent. */
  update?(panel: Panel): void;
  /** The dialog that leaving this one returns to. */
  back?(): Dialog;
  closed?(): void;
};
