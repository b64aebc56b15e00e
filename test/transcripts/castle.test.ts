import { testTranscripts } from '../support/transcripts';

testTranscripts('castle');
