import type { Direction } from '../language/directions';
import type { ExitKind, Setting } from '../model/artNames';
import { Exit } from '../model/exit';
import { Room } from '../model/room';
import { SETTING_DEFAULTS, usualAmbience } from '../model/settingDefaults';
import { OUTSIDE } from '../model/state';
import type { PartsReader } from './partsReader';
import type { RoomData } from './schema';
import { readHotspots, readStaging } from './stagingReader';
import type { Path } from './yamlFile';

export function readRoom(parts: PartsReader, data: RoomData, description: string, path: Path): Room {
  const id = String(data.id);
  const details = parts.details(data.details, [...path, 'details'], id);
  const setting = settingOf(data);
  const light = data.art?.light ?? SETTING_DEFAULTS[setting].light;
  return new Room({
    id,
    name: data.name,
    words: data.words ?? [],
    description,
    dark: parts.conditions.readForLight(data.dark, [...path, 'dark']),
    notes: (data.notes ?? []).map((note, at) => parts.text(note, [...path, 'notes', at])),
    exits: (Object.keys(data.exits ?? {}) as Direction[]).flatMap(
      (direction) => readExit(parts, data, direction, [...path, 'exits', direction]) ?? [],
    ),
    details,
    replies: parts.replies(data.replies, [...path, 'replies'], 'room'),
    points: data.points ?? 0,
    art: {
      setting,
      light,
      props: data.art?.props ?? [],
      picture: parts.picture(data.picture, [...path, 'picture']),
    },
    ambience: data.ambience ?? usualAmbience(setting, light),
    hotspots: readHotspots(parts, data, details, [...path, 'hotspots']),
    staging: readStaging(parts, data, details, [...path, 'art', 'staging']),
    site: { floor: data.floor, cell: data.cell },
    line: parts.yaml.lineOf(path),
  });
}

const settingOf = ({ art }: RoomData): Setting => art?.setting ?? 'chamber';

function usualExitKind(room: RoomData, direction: Direction): ExitKind {
  if (direction === 'up' || direction === 'down') return 'stairs';
  return SETTING_DEFAULTS[settingOf(room)].openCountry && direction !== 'in' ? 'path' : 'door';
}

function readExit(parts: PartsReader, room: RoomData, direction: Direction, path: Path): Exit | undefined {
  const given = room.exits?.[direction];
  if (given === undefined) return undefined;
  const data = typeof given === 'object' ? given : { to: given };
  const to = String(data.to);
  if (to !== OUTSIDE && !parts.ids.declared.room.has(to)) {
    const guess = parts.ids.guess(to, ['room'], [OUTSIDE]);
    parts.yaml.error([...path, 'to'], `The exit ${direction} leads nowhere: there is no room "${to}".${guess}`);
  }
  return new Exit({
    from: String(room.id),
    direction,
    to,
    kind: data.kind ?? (data.door === undefined ? usualExitKind(room, direction) : 'door'),
    needs: parts.needs(data.needs, [...path, 'needs']),
    door: data.door === undefined ? undefined : parts.ids.check(data.door, [...path, 'door'], ['thing']),
    secret: data.secret ?? false,
    label: data.label,
    texts: {
      open: parts.text(data.text, [...path, 'text']),
      closed: parts.text(data.closed, [...path, 'closed']),
      blocked: parts.text(data.blocked, [...path, 'blocked']),
      passing: parts.text(data.say, [...path, 'say']),
    },
    line: parts.yaml.lineOf(path),
  });
}
