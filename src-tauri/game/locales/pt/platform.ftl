app-summary = O clássico resta um, com dicas que nunca erram
app-description = Salte bolinhas até restar uma. Nove tabuleiros, desafio diário, lições e dicas. Sem internet nem cadastro.
app-keywords = resta um;solitário;bolinhas;berlindes;pinos;quebra-cabeça;tabuleiro;
photo-library-purpose = O jogo só abre o arquivo escolhido, nunca suas fotos.
update-advice =
    É preciso atualizar
    O componente web é antigo demais.
    No Android, atualize o Android System WebView e o Chrome. Senão, o sistema.
start-failed = O download falhou. Verifique a conexão.
no-webassembly = O jogo exige WebAssembly. No iPhone, desative o Modo de Isolamento neste site.
no-javascript = O jogo precisa de JavaScript.
game-stopped = O jogo parou. Talvez falte memória.
saves-erased = O navegador apagou seu progresso. Importe um backup nas configurações.
other-tab = O jogo está aberto em outra aba.
play-in-this-tab = Jogar aqui
