import { journalReport } from '../journal/reports';
import type { Command } from '../model/command';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { authoredReply, stockReply } from './defaultReply';

export class ShowJournal implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    turn.say(authoredReply(turn, command) ?? stockReply(turn, command));
    turn.passages.push(...journalReport(turn.rulebook, turn.scene, turn.allNoticed));
    return 'done';
  }
}
