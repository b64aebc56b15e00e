import { testTranscripts } from '../support/transcripts';

testTranscripts('tower');
