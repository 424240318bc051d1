## The buzzer

global-warming-call-drum = Tynnyri
global-warming-call-disaster = Katastrofi
