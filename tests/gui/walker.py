"""Someone who does all sorts of things in a window, in an order that a seed chooses."""

import random

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox
from stored import RELEASE
from support import random_game
from user import (
    add_player,
    answer,
    choose_file,
    click_move,
    drop,
    keys,
    open_players,
    page,
    pick_item,
    press,
    turn_of_the_loop,
    until,
    visit,
    words,
)

from pasang.gui.services.background import Background
from pasang.gui.services.notices import Tone
from pasang.storage import profiles

MOST_PLAYERS = 6
MOST_FILES = 20

# Each step, and how often it is taken. Those that start a process are the rarer.
WEIGHTS = {
    "move": 30,
    "new_game": 6,
    "resign": 2,
    "take_back": 6,
    "copy": 4,
    "paste": 8,
    "open_game": 5,
    "delete_game": 6,
    "delete_pattern": 2,
    "delete_theme": 1,
    "delete_player": 1,
    "undo_deletion": 4,
    "put_back": 6,
    "add_player": 1,
    "switch_player": 4,
    "back_up": 1,
    "export_player": 1,
    "restore": 2,
    "undo_restore": 1,
}


class Walker:
    """Each step ends when the window has come to rest. One that cannot be taken does nothing."""

    def __init__(self, window, seed, folder):
        self.window = window
        self.rng = random.Random(seed)
        self.folder = folder
        self.copied = [str(random_game(seed + n, plies=20 * n + 5)) for n in range(4)]
        self.backups = [RELEASE / "ali.zip", RELEASE / "siti.zip"]
        self.count = 0

    @property
    def context(self):
        return self.window.context

    @property
    def session(self):
        return self.context.game.session

    def steps(self, count):
        """Every kind of step comes in each round, so that even a short walk has them all."""
        one_round = [name for name, weight in WEIGHTS.items() for _ in range(weight)]
        names = []
        while len(names) < count:
            names += self.rng.sample(one_round, len(one_round))
        return names[:count]

    def take(self, step):
        self.count += 1
        self.window.activateWindow()
        until(self.window.isActiveWindow)
        getattr(self, step)()
        self.rest()

    def rest(self):
        """Agree to any question, and wait for the disk and for the computer's move."""
        while True:
            turn_of_the_loop(0)
            if box := next(filter(QMessageBox.isVisible, self._all(QMessageBox)), None):
                answer(self.window, box.buttons()[0].text())
            elif any(thread.busy for thread in self._all(Background)) or self._is_thinking():
                turn_of_the_loop()
            else:
                return

    def errors(self):
        return [notice.text for notice in self.context.notices.standing if notice.tone is Tone.BAD]

    def move(self):
        play = visit(self.window, "play")
        keys("End")
        if self.session.awaits_person:
            before = self.session.game
            move = self.rng.choice(before.position.legal_moves)
            click_move(play.board, move)
            if "Careful!" in words(play):
                press(play, "Play it anyway")
            assert len(self.session.game.moves) > len(before.moves), (move, words(self.window))

    def new_game(self):
        visit(self.window, "play")
        keys("Ctrl+N")
        press(self.window, self.rng.choice(["Rated", "Practice"]))
        press(page(self.window), "Play")

    def resign(self):
        visit(self.window, "play")
        self.window.game_actions.resign.trigger()

    def take_back(self):
        visit(self.window, "play")
        keys("Ctrl+Z")

    def copy(self):
        visit(self.window, "play")
        keys("Ctrl+Shift+C")
        self.copied = [*self.copied, QGuiApplication.clipboard().text()][-MOST_FILES:]

    def paste(self):
        """It may be a stranger's game, another player's, or an older save of one's own."""
        visit(self.window, "play")
        QGuiApplication.clipboard().setText(self.rng.choice(self.copied))
        keys("Ctrl+V")

    def open_game(self):
        if self._pick(self._visit("games").list):
            keys("Return")

    def delete_game(self):
        if self._pick(self._visit("games").list):
            keys("Del")

    def delete_pattern(self):
        studio = self._visit("patterns").studio
        studio.main.tabs.setCurrentWidget(studio.mine)
        if self._pick(studio.mine.gallery):
            keys("Del")

    def delete_theme(self):
        """Built-in ones are tried too."""
        gallery = self._visit("themes").chooser.gallery
        until(lambda: gallery.items)
        self._pick(gallery)
        keys("Del")

    def delete_player(self):
        view = self._players()
        if len(view.list.items) > 1:
            self._pick(view.list)
            press(view, "Delete")

    def undo_deletion(self):
        self.delete_game()
        self.rest()
        offers = [notice.offer for notice in self.context.notices.standing if notice.offer]
        if any(offer.text == "Undo" for offer in offers):
            press(self.window.toasts.shown[-1], "Undo")

    def put_back(self):
        press(self._visit("games"), "Bin")
        self.rest()
        if self._pick(page(self.window).list):
            keys("Return")

    def add_player(self):
        if len(profiles.everyone()) < MOST_PLAYERS:
            add_player(self.window, f"Murid {self.count}")

    def switch_player(self):
        view = self._players()
        self._pick(view.list)
        if view.switch.isEnabled():
            press(view, "Play as this player")

    def back_up(self):
        press(self._visit("games"), "Back up everything…")
        self._save_backup()

    def export_player(self):
        view = self._players()
        self._pick(view.list)
        press(view, "Export their records…")
        self._save_backup()

    def restore(self):
        self._visit("games")
        drop(self.window, self.rng.choice(self.backups))
        view = page(self.window)
        until(lambda: view.rows or view.choose.isVisible())
        press(view, "Restore")
        until(view.choose.isVisible)

    def undo_restore(self):
        press(self._visit("games"), "Restore a backup…")
        self.rest()
        view = page(self.window)
        if view.undo.isVisible():
            press(view, "Undo this restore")
            until(view.choose.isVisible)

    def _save_backup(self):
        path = self.folder / f"backup-{self.count}.zip"
        choose_file(self.window, path)
        until(lambda: any(path.name in notice.text for notice in self.context.notices.standing))
        self.backups = [*self.backups, path][-MOST_FILES:]

    def _visit(self, name):
        view = visit(self.window, name)
        self.rest()
        return view

    def _players(self):
        view = open_players(self.window)
        self.rest()
        return view

    def _pick(self, view):
        if view.items:
            pick_item(view, self.rng.randrange(len(view.items)))
        return bool(view.items)

    def _all(self, kind):
        return self.window.findChildren(kind)

    def _is_thinking(self):
        session = self.session
        is_here = not session.identity.origin.is_from_a_room
        return is_here and not (session.game.outcome or session.awaits_person)
