## The buzzer

klimato-call-impact = Vahinko
klimato-call-disaster = Katastrofi
klimato-call-last-turns = Viimeiset vuorot
