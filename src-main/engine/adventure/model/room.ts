import type { Direction } from '../language/directions';
import { Name } from '../language/name';
import { wordsOf } from '../language/words';
import type { Light, Prop, Setting } from './artNames';
import type { AllOf } from './condition';
import type { Exit } from './exit';
import type { Detail } from './noun';
import type { Ambience } from './soundNames';
import type { Hotspot, Staging } from './staging';
import type { Replies, Text } from './text';

export interface RoomArt {
  readonly setting: Setting;
  readonly light: Light;
  readonly props: readonly Prop[];
  readonly picture?: string;
}

type RoomInit = { readonly words: readonly string[] } & Pick<
  Room,
  | 'id'
  | 'name'
  | 'description'
  | 'dark'
  | 'notes'
  | 'exits'
  | 'details'
  | 'replies'
  | 'points'
  | 'art'
  | 'staging'
  | 'hotspots'
  | 'ambience'
  | 'site'
  | 'line'
>;

export class Room {
  readonly id: string;
  readonly name: string;
  readonly names: Name;
  readonly description: string;
  /** When it has no light of its own. */
  readonly dark: AllOf | undefined;
  readonly notes: readonly Text[];
  readonly exits: readonly Exit[];
  readonly details: readonly Detail[];
  readonly replies: Replies;
  readonly points: number;
  readonly art: RoomArt;
  readonly staging: Staging;
  /** By a noun's id or an exit's direction. */
  readonly hotspots: ReadonlyMap<string, Hotspot>;
  readonly ambience: Ambience;
  /** Its place on the map, as far as the author gave it. */
  readonly site: { readonly floor?: number; readonly cell?: readonly [number, number] };
  /** In World.yaml. */
  readonly line: number;

  constructor(init: RoomInit) {
    this.id = init.id;
    this.name = init.name;
    this.names = new Name([init.name, ...init.words], [`room ${init.id}`]);
    this.description = init.description;
    this.dark = init.dark;
    this.notes = init.notes;
    this.exits = init.exits;
    this.details = init.details;
    this.replies = init.replies;
    this.points = init.points;
    this.art = init.art;
    this.staging = init.staging;
    this.hotspots = init.hotspots;
    this.ambience = init.ambience;
    this.site = init.site;
    this.line = init.line;
  }

  /** Its name within a sentence. */
  get the(): string {
    if (/^the /i.test(this.name)) return `the ${this.name.slice('the '.length)}`;
    return /^(an?|on|in|under|behind|inside|outside) /i.test(this.name) ? `"${this.name}"` : `the ${this.name}`;
  }

  /** Names it where its name is shared with another room. */
  get idPhrase(): string {
    return wordsOf(`room ${this.id}`).join(' ');
  }

  get award(): string {
    return `room:${this.id}`;
  }

  exit(direction: Direction): Exit | undefined {
    return this.exits.find((exit) => exit.direction === direction);
  }

  exitTo(room: string): Exit | undefined {
    return this.exits.find((exit) => exit.to === room);
  }
}
