import type { Command } from '../model/command';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { authoredReply, stockReply } from './defaultReply';

export class Attack implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const authored = authoredReply(turn, command);
    if (authored) return turn.refuseWith(authored);
    const reply = command.noun ? [stockReply(turn, command)] : [];
    const { livingMonster } = turn.scene;
    const facesSomeone = ['person', 'self'].includes(command.noun?.sortIn(turn.state) ?? '');
    if (!turn.world.hasMonsters) return turn.refuseWith(reply[0] ?? turn.world.wording.of('no-enemy'));
    if (!livingMonster && !facesSomeone) reply.push(turn.world.wording.of('no-monster'));
    return turn.refuseWith(reply.join(' '));
  }
}
