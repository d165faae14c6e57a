"""The maker's board: a game to try the theme in, or one of two tools in its place."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from pasang.gui.board.sample import sample_game
from pasang.gui.context import AppContext
from pasang.gui.pages.themes.maker.editor import ThemeEditor
from pasang.gui.pages.themes.maker.previewer import images_of
from pasang.gui.pages.themes.maker.rings import Rings
from pasang.gui.widgets.crop import CropView
from pasang.gui.widgets.layouts import column
from pasang.gui.widgets.style import Space
from pasang.jobs import maker_tasks
from pasang.rules import Move, Position

_RESTART_MS = 2500
_CROP_SIZE = 1000


class BoardTools(QObject):
    """The player moves for both sides. `tool` is the rings or the crop, while one is in use."""

    tool_changed = Signal()

    def __init__(self, parent: QObject, context: AppContext, editor: ThemeEditor) -> None:
        super().__init__(parent)
        self._editor = editor
        self._notices = context.notices
        self._cropping = ("", "")  # The slot, and its picture.
        self.board = context.new_board(editor.previewer.themes)
        self.rings = Rings(editor, self.board)
        self.crop = CropView()
        self.tool: Rings | CropView | None = None
        self.board.setLayout(column(self.rings, self.crop, gap=Space.NONE))
        self._restart = QTimer(self, singleShot=True, interval=_RESTART_MS)
        self._restart.timeout.connect(self.restart)
        self.board.moved.connect(self._play)
        self.crop.cropped.connect(lambda box: editor.set_steps("crop", crop=box))
        editor.changed.connect(self._follow)
        self.put_away()

    def restart(self) -> None:
        """Go back to the sample game."""
        game = sample_game()
        self._show(game.position, game.moves[-1])

    def start_fitting(self) -> None:
        """Show the rings over the board."""
        self._use(self.rings)

    def start_cropping(self) -> None:
        """Show the chosen slot's original in the board's place, to crop."""
        editor = self._editor
        self._cropping = editor.role, editor.recipe.picture
        self.crop.is_square = editor.recipe.grid
        self.crop.show_picture(QImage(), editor.recipe.crop)
        editor.previewer.ask(
            maker_tasks.draw_uncropped,
            editor.folder,
            editor.role,
            editor.recipe,
            _CROP_SIZE,
            done=lambda frames: self.crop.show_picture(images_of(frames)[0], editor.recipe.crop),
            failed=self._notices.fail,
        )
        self._use(self.crop)

    def put_away(self) -> None:
        """Show the game again."""
        self._use(None)

    def _use(self, tool: Rings | CropView | None) -> None:
        self.tool = tool
        self._editor.end_gesture()
        self.board.bare = tool is not None
        self.restart()
        for each in (self.rings, self.crop):
            each.setVisible(each is tool)
        self.tool_changed.emit()
        if tool:
            tool.setFocus()

    def _follow(self) -> None:
        editor = self._editor
        if self.tool is self.crop and self._cropping == (editor.role, editor.recipe.picture):
            self.crop.box = editor.recipe.crop
            self.crop.update()
        elif self.tool is self.crop or (self.tool and editor.role != "board"):
            self.put_away()

    def _play(self, move: Move) -> None:
        assert self.board.position
        self._show(self.board.position.play(move), move, animate=True)

    def _show(self, position: Position, last_move: Move, *, animate: bool = False) -> None:
        self._restart.stop()
        self.board.show_position(position, last_move, playable=self.tool is None, animate=animate)
        if not position.legal_moves:
            self._restart.start()
