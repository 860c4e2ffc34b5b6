### Practice, and a class's progress.

practise-label = Üben
practice-ask-type = Schreib dieses Wort richtig:
practice-progress = { $done } von { $words } geschafft.
practice-missed = Noch nicht, es kommt also wieder. So schreibt man es:
practice-next-label = Weiter
practice-again-label = Weiter üben
practice-moved-on = Diese Frage ist nicht mehr offen, und deine bisherigen Antworten sind gespeichert. Mit `/practice` geht es weiter.
practice-right-at-once = Du hattest { $right } von { $words } auf Anhieb richtig.
practice-put-right = Jetzt richtig: { $words }.
practice-learned = { $count ->
    [one] Du hast { $count } Wort gelernt.
   *[other] Du hast { $count } Wörter gelernt.
}
practice-due = Die nächsten Wörter sind { $when } dran.
practice-due-now = Es warten schon weitere Wörter.
progress-card = Alle Listen
progress-lead = Das stammt aus Quiz und Übungen. Es enthält Namen, also teile es mit Bedacht.
progress-none = Es gibt noch keine Antworten. Sie stammen aus `/spelling start` und `/practice` mit einer `list`.
progress-hardest = Schwerste Wörter
progress-word = { $word } · { $missed } von { $all } falsch
progress-pupils = Richtige Antworten pro Woche
progress-italics = *Kursive* Werte stammen aus Übungen, in Wochen ohne Quiz.
