goal = Salte uma bolinha sobre a vizinha até uma casa vazia. { $aim }
aim-anywhere = Deixe uma bolinha, onde for.
aim-target = Deixe uma bolinha, no anel dourado.
aim-pattern = Deixe só uma bolinha por anel dourado.
marbles = { $count ->
    [0] { $count } bolinhas
    [one] { $count } bolinha
   *[other] { $count } bolinhas
}
counter-marbles = { $count ->
    [one] bolinha
   *[other] bolinhas
}
counter-moves = { $count ->
    [one] jogada
   *[other] jogadas
}
begun = { $aim } “Desfazer” recupera a anterior.
brought-back = Sua partida voltou.
paused = Em pausa
other-round-waits = Até saltar, “Desfazer” recupera a outra partida.
spoken-jumped = Você saltou de { $from } para { $to }, por cima de { $over }. Bolinhas restantes: { $marbles }.
spoken-undone = Desfeito: de { $from } para { $to }. Restantes: { $marbles }.
spoken-arrow = Salte de { $from } para { $to }, sobre { $over }.

refusal-no-marble = Essa casa está vazia.
refusal-occupied = Essa casa está ocupada. Salte para uma casa vazia.
refusal-diagonal = Na diagonal não vale: siga uma linha ou uma coluna.
refusal-not-in-line = Essas casas não estão alinhadas.
refusal-gap = Uma bolinha não pode saltar por onde não há casa.
refusal-too-short = A bolinha não desliza: ela precisa saltar sobre outra.
refusal-too-far = Longe demais: caia logo depois da bolinha saltada.
refusal-two-marbles = Salte uma só bolinha por vez.
refusal-nothing-to-jump = Não há bolinha para saltar.
refusal-round-over = A partida já tinha acabado.

searching = Buscando…
hint-target = Siga a seta. Você ainda pode vencer.
hint-elsewhere = O alvo está fora de alcance, mas a seta ainda deixa uma só bolinha.
hint-lost = Daqui não dá para vencer. O caminho de pontos termina com { $marbles } bolinhas, o mínimo.
hint-lost-found = Daqui não dá para vencer. O melhor caminho encontrado deixa { $marbles } bolinhas.
hint-never = Este desafio não tem solução.
hint-never-found = Este desafio não tem solução. A seta deixa { $marbles } bolinhas.
hint-stuck = Não dá mais para vencer.
hint-unknown = A busca não sabe dizer se ainda dá para vencer.
hint-unknown-found = A busca parou sem achar uma vitória. Seu melhor caminho deixa { $marbles } bolinhas.
hint-one-found = A busca parou sem chegar ao alvo. Com a seta, resta uma bolinha.
rewind = { $jumps ->
    [one] Voltar um salto
   *[other] Voltar { $jumps } saltos
}
rewound = Você fez o salto tracejado. Tente outro.

end-on-target = Uma bolinha, no alvo.
end-off-target = Uma bolinha, fora do alvo.
end-one = Uma só bolinha.
end-pattern = Figura formada.
end-pattern-missed = Bolinhas fora dos anéis: { $count }.
end-stuck = Nenhuma bolinha pode saltar.
grade-perfect = Perfeito
grade-brilliant = Brilhante
grade-excellent = Excelente
grade-very-good = Muito bom
grade-good = Bom
pattern-missed = Não é a figura
too-many = { $count ->
    [one] Uma bolinha
   *[other] { $count } bolinhas
} a mais
won-with-help = { $grade }, com ajuda
fact-moves = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
fact-undone = Desfeitos: { $count }
fact-hints = Dicas: { $count }
fact-grade = Nota: { $grade }
fact-off-target = Fora do alvo
fact-recorded = Registrado
fact-tries = Tentativas: { $count }
record-time = Melhor tempo! Era { $before }.
record-moves = Recorde de jogadas! Era { $before }.
record-marbles = Recorde de bolinhas! Era { $before }.
record-run = Recorde: { $wins } vitórias seguidas!
record-streak = { $days } dias seguidos!
record-look = { $stars } estrelas! Novo estilo nas configurações.
fact-moves-and-par = { $moves } (meta: { $par })
par-fewest = Meta cumprida, com o mínimo de jogadas.
par-matched = Meta cumprida: é o mínimo conhecido.
par-beaten = Meta superada!
bergholts-feat = 18 jogadas: o recorde imbatível de Bergholt!
next-named = A seguir: { $name }
next-puzzle = Próximo desafio
next-lesson = Próxima lição
next-chapter = Próximo capítulo
yesterdays-puzzle = Desafio de ontem
learn-to-play = Aprender a jogar

progress-begun = Em andamento
progress-left = Restam { $count } bolinhas
wins = { $count ->
    [one] { $count } vitória
   *[other] { $count } vitórias
}

rounds = { $count ->
    [0] { $count } partidas
    [one] { $count } partida
   *[other] { $count } partidas
}
trend-caption = Taxa de vitórias nas últimas { $rounds } partidas.
trend-caption-so-far = Taxa de vitórias após cada partida.
reset-question = Apagar de vez { rounds } deste tabuleiro e nível?

notice-newer-version = Suas partidas salvas vêm de uma versão mais recente e não serão alteradas. Atualize o app: até lá, o que você jogar talvez não seja salvo.
notice-unreadable = Não foi possível ler suas partidas salvas, e elas não serão alteradas. O jogo continua tentando. Até lá, talvez nada seja salvo.
notice-disk-full = Não é possível salvar: o armazenamento está cheio. Continue jogando: tudo será salvo assim que houver espaço.
notice-cannot-save = Impossível salvar agora. O jogo continua tentando.
notice-partly-lost = Um arquivo danificado foi deixado de lado. Tudo o que pôde ser lido foi mantido, mas pode faltar alguma coisa.
notice-recovered = Um arquivo danificado foi trocado pela cópia intacta.
notice-no-backup = Jogo salvo, mas sem a segunda cópia.
not-saved = Nada foi alterado, porque não é possível salvar agora. Verifique se há espaço no dispositivo.

file-results = resta-um-resultados
file-backup = resta-um-backup
file-history = resta-um-historico
file-saved = Arquivo salvo.
search-failed = A busca não conseguiu terminar. Talvez falte memória no dispositivo.
file-downloading = Se nada baixar, copie o texto.
file-not-read = Não foi possível ler esse arquivo. Se ele estiver na nuvem, baixe-o primeiro.
file-not-saved = Arquivo não salvo. Libere espaço ou mude de pasta.
not-copied = Cópia recusada. Tente de novo.
bring-nothing = Nenhum progresso copiado. Onde você jogava, toque em “Levar” nas configurações.
copied = Copiado, pronto para colar.
bad-name = No máximo { $limit } caracteres.
imported = { $name }: { $rounds ->
    [0] nenhuma partida importada
    [one] { $rounds } partida importada
   *[other] { $rounds } partidas importadas
}.
restored = { $rounds ->
    [0] Backup importado.
    [one] Backup importado: { $rounds } partida nova.
   *[other] Backup importado: { $rounds } partidas novas.
}
already-imported = Você já tem tudo isto.
own-results = Estes resultados são seus. Transfira-os com um backup.
removed = Removido.
not-imported = Nada foi importado. { $cause }
import-too-large = O limite é { $megabytes } MB.
import-too-much = Ninguém pode ter jogado tanto.
import-check-failed = A verificação falhou. Feche outros apps e repita.
import-not-an-export = Não são resultados nem um backup como o jogo os salva, e é longo demais para um desafio (mais de { $kilobytes } kB).
import-cut-short = Falta o final. Copie tudo novamente.
import-altered = O conteúdo foi alterado no caminho, como faz o e-mail. Use “Salvar arquivo” e envie como anexo.
import-impossible = Partida { $number } impossível. { $cause }
fault-unfinished = Ainda resta um salto.
fault-wrong-level = A posição inicial não corresponde ao nível dela.
fault-unknown-board = Tabuleiro desconhecido: { $word }.
fault-unknown-hole = Casa desconhecida: { $word }.
fault-large-board = Um tabuleiro tem no máximo { $holes } casas, em { $side } linhas e { $side } colunas.
fault-bad-drawing = As linhas deste tabuleiro não se alinham ou não têm casas.
fault-not-a-jump = “{ $word }” não é um salto como d2-d4.
fault-refused = Salto { $number } ({ $jump }) recusado. { $reason }
remove-person-question = Remover de vez { $name } e seus resultados?
erased = Apagado.
version = Versão { $version }

csv-date = Data
csv-grade = Nota
csv-moves = Jogadas
csv-seconds = Tempo (s)
csv-undone = Saltos desfeitos
csv-hints = Dicas
csv-start = Posição inicial
csv-jumps = Saltos
csv-yes = sim
csv-no = não

unnamed-friend = Um amigo
import-results-of = Resultados de { $name }
import-backup-of = Backup de { $name }
import-holds = Partidas concluídas: { $count }
import-new-friend = Elas ficam separadas das suas.
import-whose = De quem é este backup?
import-adds = Ele acrescenta:
import-adds-if-own = Se for seu, acrescenta:
import-adds-results = Resultados: { $count }
import-adds-rounds = Partidas em andamento: { $count }
import-left-out = Partidas em andamento omitidas, pois este aparelho tem as suas: { $count }
import-adds-solved = Desafios e lições resolvidos: { $count }
import-adds-drills = Progresso na Prática
import-adds-kept = Desafios salvos: { $count }
import-adds-friends = Amigos: { $count }
import-adds-settings = Configurações não alteradas aqui
import-confirm = Importar
import-as-own = É meu: importar
import-as-friend = É de um amigo

share-streak = 🔥 Série: { $days }
share-code = Sua vez! Cole isto no jogo:
share-link = Sua vez:
shared = Passado ao menu de compartilhar.
signed = Suas próximas mensagens levarão seu nome.
to-beat = A superar: { $name } · { $outcome }
link-breaks-rules = Este resultado quebra as regras.
link-day-to-come = Este resultado é do futuro. Confira a data.
link-too-many-friends = No máximo { $limit } amigos. Remova um.
paste-code-left-out = Um código ficou de fora. { $cause }
import-more = Seguem mais resultados.
