## The buzzer

global-warming-call-drum = Baril
global-warming-call-disaster = Catastrophe
