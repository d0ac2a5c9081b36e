# What the platforms show outside the game. After a change: node src-tauri/packaging/localise.js

app-summary = O clássico resta um, com dicas que nunca erram
app-description = Faça uma bolinha saltar sobre outra até restar só uma. O clássico resta um, com nove tabuleiros, desafio do dia, lições e dicas. Funciona sem internet e sem cadastro.
app-keywords = resta um;solitário;bolinhas;berlindes;pinos;quebra-cabeça;tabuleiro;
photo-library-purpose = O jogo nunca lê suas fotos. Ele só abre o arquivo que você escolher para importar.
update-advice =
    É preciso atualizar
    O componente web deste dispositivo é antigo demais para o Resta Um.
    No Android, atualize o Android System WebView e o Chrome na Play Store. Nos outros sistemas, instale as atualizações do sistema. Depois, abra o jogo de novo.
start-failed = Não foi possível baixar o jogo. Verifique a conexão.
no-webassembly = O jogo precisa de WebAssembly, que está desativado neste navegador. No iPhone, desative o Modo de Isolamento para este site.
no-javascript = O jogo precisa de JavaScript.
game-stopped = O jogo parou. Talvez falte memória no dispositivo.
saves-erased = O navegador apagou os dados deste site e, com eles, seu progresso. Se você tiver um backup, pode importá-lo nas configurações.
other-tab = O jogo está aberto em outra aba.
play-in-this-tab = Jogar aqui
