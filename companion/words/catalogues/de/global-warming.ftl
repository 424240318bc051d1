## The buzzer

global-warming-call-drum = Fass
global-warming-call-disaster = Katastrophe
