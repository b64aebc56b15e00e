import type { Status } from '../../core/game';
import type { Direction } from '../language/directions';
import type { EndingScene, ExitKind, Figure, Icon, Light, Prop, Setting } from '../model/artNames';
import type { Role } from '../model/characters';
import type { Ambience, Theme } from '../model/soundNames';
import type { Hotspot, Spot } from '../model/staging';

/** Something to click, with the text that a player could have typed for it. */
export interface Choice {
  readonly label: string;
  readonly command: string;
}

/** Something to say, whose label is the player's words. */
export interface TopicView extends Choice {
  /** The player has had the answer that it would get. */
  readonly heard: boolean;
}

/** Anything that a command can name. */
export interface NounView {
  readonly id: string;
  /** As a label: "golden egg", "Medusa". */
  readonly name: string;
  /** Within a sentence: "the golden egg", "Medusa". */
  readonly the: string;
  /** Words that name it and nothing else here, for `use <phrase> on <phrase>`. */
  readonly phrase: string;
  /** The same verbs for every noun of its kind, so that a menu gives no puzzle away. */
  readonly choices: readonly Choice[];
  /** The key of a picture that the world brings itself, or of an icon from the icon set. */
  readonly picture?: string;
  readonly spot?: Spot;
  readonly hotspot?: Hotspot;
}

/** A thing. Each of its states is left out where the thing cannot be that way, as `open` is for a stone. */
export interface ThingView extends NounView {
  /** The names by which the room's text can link to it. */
  readonly names: readonly string[];
  readonly holder?: 'container' | 'surface';
  /** The items in it or on it, as far as they can be seen. They are in no other list. */
  readonly contents: readonly ItemView[];
  readonly open?: boolean;
  readonly locked?: boolean;
  /** Whether it is switched on. */
  readonly on?: boolean;
  /** Whether it is giving light. */
  readonly shining?: boolean;
  readonly worn?: boolean;
  /** Whether the player is in it or on it. */
  readonly aboard?: boolean;
  /** What the player can say to it, if it talks. */
  readonly topics?: readonly TopicView[];
}

export interface ItemView extends ThingView {
  readonly icon: Icon;
  /** "The dagger is lying on the floor." Empty in the bag and among `contents`. */
  readonly sentence: string;
}

/** A thing that cannot be carried. Without a prop it is only named in the room's text. */
export interface FixtureView extends ThingView {
  readonly prop?: Prop;
  /** Whether the prop is drawn open, lit or otherwise changed by the player. */
  readonly changed: boolean;
  /** It can come and go, so nothing else in the picture is placed with regard to it. */
  readonly mobile?: boolean;
}

export interface CharacterView extends NounView {
  readonly figure: Figure;
  readonly role: Role;
  readonly beaten: boolean;
  readonly following: boolean;
  /** What a roamer is seen to have taken. */
  readonly loot?: readonly ItemView[];
  /** What the player can say to them, in the order in which TALK TO numbers it. */
  readonly topics: readonly TopicView[];
  readonly sentence: string;
}

export type DoorState = 'open' | 'closed' | 'locked';

/** A secret exit has no view until it opens. In the dark, only an exit to a room that has been visited has one. */
export interface ExitView {
  readonly direction: Direction;
  readonly kind: ExitKind;
  /** False behind a closed door too, though `command` opens that on the way if it can. */
  readonly open: boolean;
  /** The thing that stands in it, which is not among the fixtures. */
  readonly door?: FixtureView;
  /** Known even in the dark, where the door cannot be seen. */
  readonly doorState?: DoorState;
  /** Taking it ends the game, and the window must label it so. */
  readonly leadsOutside: boolean;
  /** The name of the room beyond once it has been seen, or what the world calls the way out. */
  readonly label?: string;
  /** "There is a door to your east." Empty where a closed exit goes unmentioned. */
  readonly sentence: string;
  readonly command: string;
  readonly spot?: Spot;
  readonly hotspot?: Hotspot;
}

export interface RoomView {
  readonly id: string;
  readonly name: string;
  /** The player cannot see. Name, description and art then say nothing of the room, and only the bag has things. */
  readonly dark: boolean;
  /** It would be dark, but for a thing that shines. */
  readonly lamplit: boolean;
  /** The line from Rooms.txt. */
  readonly description: string;
  /** Further sentences that depend on the state. */
  readonly notes: readonly string[];
  readonly setting: Setting;
  readonly light: Light;
  /** Furnishing beyond the fixtures' own props. */
  readonly props: readonly Prop[];
  readonly propSpots?: Readonly<Partial<Record<Prop, Spot>>>;
  readonly picture?: string;
  /** Its picture has them, and so must not be cropped. */
  readonly hasHotspots?: boolean;
  /** It is heard in the dark too. */
  readonly ambience: Ambience;
}

export interface PassageView {
  readonly direction: Direction;
  /** A room of the map; missing while the room beyond is unseen. */
  readonly to?: string;
  readonly open: boolean;
  readonly door?: DoorState;
  readonly oneWay: boolean;
  readonly leadsOutside: boolean;
}

/** A room that the player has seen. Its cell never changes, and no two on a floor share one. North is smaller `y`. */
export interface MapRoomView {
  readonly id: string;
  readonly name: string;
  /** It has been visited only in the dark, so it has no name yet. */
  readonly unlit: boolean;
  readonly floor: number;
  readonly x: number;
  readonly y: number;
  readonly passages: readonly PassageView[];
  /** What was here when the player last saw it. */
  readonly items: readonly Pick<ItemView, 'name' | 'icon' | 'picture'>[];
  readonly characters: readonly (Pick<CharacterView, 'name' | 'figure' | 'picture' | 'role' | 'beaten'> & {
    /** A roamer who is out of sight, and so will have walked on. */
    readonly movedOn: boolean;
  })[];
  readonly command: string;
}

/** All that the player knows, and nothing more. */
export interface AdventureView {
  readonly kind: 'adventure';
  /** Who the player is and what they want. */
  readonly goal: string;
  /** The open puzzle that is nearest to hand. */
  readonly objective?: string;
  /** The theme of the game, or of its ending once it is over. */
  readonly music: Theme;
  readonly room: RoomView;
  readonly exits: readonly ExitView[];
  /** In the dark, every direction that has no known exit: the player can only try them. */
  readonly blindMoves: readonly Pick<ExitView, 'direction' | 'command'>[];
  readonly items: readonly ItemView[];
  readonly fixtures: readonly FixtureView[];
  /** The scenery that is in every room, for a picture that shows some: the moon, say. */
  readonly commonDetails: readonly FixtureView[];
  readonly characters: readonly CharacterView[];
  readonly bag: readonly ItemView[];
  readonly bagLimit: number;
  /** Commands that need no noun: look, wait, back. */
  readonly choices: readonly Choice[];
  /** A command that wants a number after it. It is offered in every room of a world that has a rule on it, or in none. */
  readonly numberChoice?: Choice;
  readonly floors: readonly { readonly level: number; readonly name: string }[];
  readonly map: readonly MapRoomView[];
  readonly ending?: {
    readonly status: Exclude<Status, 'playing'>;
    /** `won`, `lost` or `dead`, or the id of an ending that the author named. */
    readonly id: string;
    readonly title?: string;
    readonly art: EndingScene;
    /** After a win, things that the player may not have tried. */
    readonly amusing: readonly string[];
    /** What led to it, then the whole of the End file. */
    readonly text: string;
  };
}
