## The buzzer

global-warming-call-drum = Drum
global-warming-call-disaster = Disaster
