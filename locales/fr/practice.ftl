### Practice, and a class's progress.

practise-label = S'entraîner
practice-ask-type = Écris ce mot correctement :
practice-progress = { $done } sur { $words } terminés.
practice-missed = Pas encore, il va donc revenir. Il s'écrit :
practice-next-label = Suivant
practice-again-label = Continuer
practice-moved-on = Cette question n'est plus ouverte, et tes réponses sont enregistrées. Utilise `/practice` pour continuer.
practice-right-at-once = Tu en as eu { $right } sur { $words } du premier coup.
practice-put-right = Tu as corrigé : { $words }.
practice-learned = { $count ->
    [one] Tu as appris { $count } mot.
   *[other] Tu as appris { $count } mots.
}
practice-due = Les prochains mots sont à revoir { $when }.
practice-due-now = D'autres mots t'attendent déjà.
progress-card = Toutes les listes
progress-lead = Ces résultats viennent des quiz et des entraînements. Ils contiennent des noms, donc partage-les avec prudence.
progress-none = Il n'y a pas encore de réponses. Elles viennent de `/spelling start` et de `/practice` avec une `list`.
progress-hardest = Mots les plus difficiles
progress-word = { $word } · raté { $missed } fois sur { $all }
progress-pupils = Bonnes réponses, par semaine
progress-italics = Un score en *italique* vient de l'entraînement, une semaine sans quiz.
