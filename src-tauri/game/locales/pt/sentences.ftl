## Under the board

goal-target = Toque em uma bolinha e salte sobre a vizinha até uma casa vazia. Deixe só uma, no anel dourado.
goal-anywhere = Toque em uma bolinha e salte sobre a vizinha até uma casa vazia. Deixe só uma, em qualquer casa.
goal-pattern = Salte as bolinhas até formar a figura: uma em cada anel dourado e nenhuma outra.
aim-anywhere = Deixe só uma bolinha, em qualquer casa.
aim-target = Deixe só uma bolinha, no alvo.
aim-pattern = Deixe uma bolinha em cada anel dourado.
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
brought-back = Aqui está a partida anterior.
paused = Em pausa.
other-round-waits = Até seu próximo salto, “Desfazer” recupera a outra partida.
spoken-jumped = Você saltou de { $from } para { $to }, por cima de { $over }. Bolinhas restantes: { $marbles }.
spoken-undone = Você desfez o salto de { $from } para { $to }, por cima de { $over }. Bolinhas restantes: { $marbles }.
spoken-arrow = Salte de { $from } para { $to }, por cima de { $over }.

## Refusals

refusal-no-marble = Não há bolinha nessa casa.
refusal-occupied = Essa casa está ocupada. Salte para uma casa vazia.
refusal-diagonal = Na diagonal não vale: siga uma linha ou uma coluna.
refusal-not-in-line = Essas casas não estão na mesma linha nem na mesma coluna.
refusal-not-in-line-triangular = Casas desalinhadas: siga uma linha horizontal ou inclinada.
refusal-not-in-line-diagonal = Casas desalinhadas: siga uma linha, uma coluna ou uma diagonal.
refusal-not-in-line-gap = Uma bolinha não pode saltar por onde não há casa.
refusal-too-short = A bolinha não desliza: ela precisa saltar sobre outra.
refusal-too-far = Longe demais: caia logo depois da bolinha saltada.
refusal-too-far-two-marbles = Só vale saltar sobre uma bolinha por vez.
refusal-nothing-to-jump = Não há bolinha no meio para ser saltada.
refusal-round-over = A partida tinha acabado: não restavam mais bolinhas do que as da figura.

## Hints

searching = Buscando um caminho…
hint-target = Siga a seta. Você ainda pode vencer.
hint-elsewhere = O alvo está fora de alcance, mas a seta ainda deixa uma só bolinha.
hint-lost = Daqui não dá para vencer. O caminho de pontos termina com { $marbles } bolinhas, o mínimo.
hint-lost-found = Daqui não dá para vencer. O melhor caminho encontrado deixa { $marbles } bolinhas.
hint-never = Neste desafio, é impossível deixar só uma bolinha.
hint-never-found = Este desafio nunca pôde terminar com uma bolinha. A seta deixa { $marbles } bolinhas.
hint-stuck = Você não pode mais deixar só uma bolinha.
hint-go-back = Antes, nesta partida, ainda dava para vencer.
hint-pattern-lost = Não dá mais para formar a figura.
pattern-never = Com este início, é impossível formar a figura.
hint-unknown = A busca não sabe dizer se ainda dá para vencer.
hint-unknown-found = A busca parou sem achar uma vitória. Seu melhor caminho deixa { $marbles } bolinhas.
hint-one-found = A busca parou sem chegar ao alvo. Com a seta, resta uma bolinha.
rewind = { $jumps ->
    [one] Voltar um salto
   *[other] Voltar { $jumps } saltos
}
rewound = Aqui você fez o salto tracejado. Tente outro.

## Results

end-on-target = Restou uma bolinha, no alvo.
end-off-target = Restou uma bolinha, mas fora do alvo.
end-one = Restou só uma bolinha.
end-pattern = As bolinhas formam a figura.
end-pattern-missed = { $count ->
    [one] Uma bolinha está fora dos anéis.
   *[other] { $count } bolinhas estão fora dos anéis.
}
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
fact-undone = { $count ->
    [0] sem desfazer
    [one] desfez { $count } vez
   *[other] desfez { $count } vezes
}
fact-hints = { $count ->
    [0] sem dicas
    [one] { $count } dica
   *[other] { $count } dicas
}
fact-helped = com ajuda
fact-grade = Nota: { $grade }
fact-off-target = Fora do alvo
fact-recorded = registrado
fact-tries = { $count ->
    [one] { $count } tentativa
   *[other] { $count } tentativas
}
record-time = Melhor tempo! O anterior era { $before }.
record-moves = Novo mínimo de jogadas! Era { $before }.
record-marbles = Novo mínimo de bolinhas! Era { $before }.
record-run = { $wins } vitórias seguidas! Seu recorde era { $before }.
record-streak = { $days } dias seguidos!
record-look = { $stars } estrelas! Há um novo estilo nas configurações.
fact-moves-and-par = { $moves } (meta: { $par })
par-fewest = Meta cumprida, com o mínimo de jogadas.
par-matched = Meta cumprida: o jogo não sabe fazer melhor.
par-beaten = Você superou a meta! O jogo não conhecia solução tão curta.
bergholts-feat = A cruz em 18 jogadas! É o recorde de Bergholt, e ninguém pode batê-lo.
next-named = A seguir: { $name }
next-try-again = Tentar de novo
next-puzzle = Próximo desafio
next-lesson = Próxima lição
next-chapter = Próximo capítulo
yesterdays-puzzle = Desafio de ontem
learn-to-play = Aprender a jogar

## The chooser

progress-paused = Em pausa
progress-begun = Em andamento
wins = { $count ->
    [one] { $count } vitória
   *[other] { $count } vitórias
}

## Statistics

rounds = { $count ->
    [0] { $count } partidas
    [one] { $count } partida
   *[other] { $count } partidas
}
trend-caption = Sua taxa de vitórias nas últimas { $rounds } partidas.
trend-caption-so-far = Sua taxa de vitórias após cada partida.
reset-question = { $rounds ->
    [0] Apagar as estatísticas deste tabuleiro neste nível?
    [one] Apagar a única partida registrada neste tabuleiro e nível?
   *[other] Apagar as { $rounds } partidas registradas neste tabuleiro e nível?
} Não será possível desfazer.
reset-done = Estas estatísticas foram apagadas.

## Saves

notice-newer-version = Suas partidas salvas vêm de uma versão mais recente e não serão alteradas. Atualize o app: até lá, o que você jogar talvez não seja salvo.
notice-unreadable = Não foi possível ler suas partidas salvas, e elas não serão alteradas. O jogo continua tentando. Até lá, talvez nada seja salvo.
notice-disk-full = Não é possível salvar: o armazenamento está cheio. Continue jogando: tudo será salvo assim que houver espaço.
notice-cannot-save = Não é possível salvar agora. Continue jogando: o jogo vai salvar tudo assim que puder.
notice-partly-lost = Um arquivo danificado foi deixado de lado. Tudo o que pôde ser lido foi mantido, mas pode faltar alguma coisa.
notice-recovered = Um arquivo danificado foi deixado de lado, e o jogo está usando a última cópia intacta.
notice-no-backup = Seu jogo foi salvo, mas não foi possível gravar a segunda cópia.
not-saved = Nada foi alterado, porque não é possível salvar agora. Verifique se há espaço no dispositivo.

## Exports and imports

file-results = resta-um-resultados
file-backup = resta-um-backup
file-history = resta-um-historico
file-saved = Arquivo salvo.
search-failed = A busca não conseguiu terminar. Talvez falte memória no dispositivo.
file-downloading = Se o arquivo não baixar, use “Copiar como texto”.
file-not-read = Não foi possível ler esse arquivo. Se ele estiver na nuvem, baixe-o primeiro.
file-not-saved = Não foi possível salvar o arquivo ali. Verifique o espaço ou escolha outra pasta.
not-copied = A área de transferência recusou o texto. Tente de novo.
bring-nothing = Seu progresso não está na área de transferência. No navegador em que você jogava, abra as configurações, toque em “Levar” e tente de novo.
copied = Copiado e pronto para colar.
bad-name = Digite um nome de 1 a { $limit } caracteres.
imported = { $name }: { $rounds ->
    [0] nenhuma partida importada
    [one] { $rounds } partida importada
   *[other] { $rounds } partidas importadas
}.
already-imported = Você já tem todos estes resultados de { $name }.
own-results = Estes são seus próprios resultados. Para levá-los a outro dispositivo, use um backup.
restored = { $rounds ->
    [0] Backup importado.
    [one] Backup importado: { $rounds } partida nova.
   *[other] Backup importado: { $rounds } partidas novas.
}
removed = Você removeu { $name }.
import-too-large = Nada foi importado: o limite é de { $megabytes } MB.
import-too-much = Nada foi importado: há aqui muito mais do que alguém poderia ter jogado.
import-check-failed = Nada foi importado: não foi possível concluir a verificação. Feche outros apps e tente de novo.
import-not-an-export = Não são resultados nem um backup como o jogo os salva, e é longo demais para um desafio (mais de { $kilobytes } kB).
import-newer = Nada foi importado: o conteúdo vem de uma versão mais recente. Atualize o app primeiro.
import-cut-short = Nada foi importado: falta o final. Copie ou envie tudo de novo.
import-altered = Nada foi importado: foi alterado no caminho, como faz o e-mail. Use “Salvar arquivo” e envie como anexo.
import-impossible = Nada foi importado: a partida { $number } é impossível. { $cause }
fault-unfinished = Ela termina quando ainda há um salto possível.
fault-wrong-level = A posição inicial não corresponde ao nível dela.
fault-unknown-board = “{ $word }” não é um tabuleiro deste jogo.
fault-unknown-hole = “{ $word }” não é uma casa deste tabuleiro.
fault-large-board = Um tabuleiro tem no máximo { $holes } casas, em { $side } linhas e { $side } colunas.
fault-bad-drawing = As linhas deste tabuleiro não se alinham ou não têm casas.
fault-not-a-jump = “{ $word }” não é um salto. Escreva duas casas, como d2-d4.
fault-refused = O salto { $number } ({ $jump }) não é permitido. { $reason }
remove-person-question = Remover { $name } do grupo, junto com { $rounds ->
    [0] seus resultados
    [one] sua partida
   *[other] suas { $rounds } partidas
}? Não será possível desfazer.
erased = Tudo foi apagado. O jogo está como novo.
version = Versão { $version }

## The spreadsheet

csv-player = Nome
csv-date = Data
csv-board = Tabuleiro
csv-level = Nível
csv-marbles = Bolinhas restantes
csv-grade = Nota
csv-moves = Jogadas
csv-seconds = Tempo (s)
csv-undone = Saltos desfeitos
csv-hints = Dicas
csv-hinted = Com ajuda
csv-start = Posição inicial
csv-jumps = Saltos
csv-yes = sim
csv-no = não

## Before an import

unnamed-friend = Um amigo
import-results-of = Resultados de { $name }
import-backup-of = Backup de { $name }
import-backup-unnamed = Backup
import-holds = { $count ->
    [0] Nenhuma partida concluída
    [one] Uma partida concluída
   *[other] { $count } partidas concluídas
}.
import-new-friend = Estes resultados vão aparecer ao lado dos seus nas estatísticas. Os seus não mudam.
import-adds-to = { $count ->
    [0] Nenhuma partida nova
    [one] Uma partida nova
   *[other] { $count } partidas novas
} de { $name }. Seus resultados não mudam.
import-whose = Este backup é seu? Os resultados de um amigo ficam separados dos seus.
import-brings = Ele acrescenta:
import-brings-if-own = Se for seu, você recupera:
import-adds-results = { $count ->
    [one] Um resultado
   *[other] { $count } resultados
} nas suas estatísticas.
import-adds-rounds = { $count ->
    [one] Uma partida
   *[other] { $count } partidas
} em andamento.
import-left-out = { $count ->
    [one] Uma partida em andamento fica de fora, porque você já está jogando nesse tabuleiro.
   *[other] { $count } partidas em andamento ficam de fora, porque você já está jogando nesses tabuleiros.
} As partidas deste dispositivo não mudam.
import-adds-solved = { $count ->
    [one] Um desafio resolvido ou uma lição concluída
   *[other] { $count } desafios resolvidos ou lições concluídas
}.
import-adds-drills = Seu progresso na Prática.
import-adds-kept = { $count ->
    [one] Um desafio
   *[other] { $count } desafios
} que você salvou.
import-adds-friends = Os resultados de { $count ->
    [one] um amigo
   *[other] { $count } amigos
}.
import-adds-settings = Suas configurações, exceto as que você alterou aqui.
import-adds-nothing = Este dispositivo já tem todas as partidas e todos os resultados do backup.
import-confirm = Importar
import-as-own = É meu: importar
import-as-friend = É de um amigo: adicionar os resultados dele
import-as-known-friend = Adicionar aos resultados de { $name }

## The message for a friend

share-streak = 🔥 { $days ->
    [one] { $days } dia
   *[other] { $days } dias seguidos
}
share-code = Sua vez! Cole esta mensagem no jogo:
share-link = Sua vez:
shared = Sua mensagem está pronta para compartilhar.
signed = O que você enviar agora levará seu nome.
to-beat = A superar: { $name } · { $outcome }
link-breaks-rules = Este resultado quebra as regras do jogo e não foi guardado.
link-day-to-come = Este resultado é de um dia que ainda não chegou. Confira a data do aparelho.
link-too-many-friends = Você pode ter até { $limit } amigos. Remova um antes.
paste-code-left-out = Um código ficou de fora. { $cause }
import-more = Este texto tem mais resultados. Eles vêm a seguir.
