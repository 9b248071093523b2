"""The Lily Marsh's eyes, which all bulge."""

from assets.source.kit.canvas import grid

WIDE = grid(".wwww. wwwwww wwwkww wwwwww lwwwwl .llll.").outlined()
CROSS = grid(".kk... wwkkk. wwwwkk wwwkkw lwwkkl .llll.").outlined()
DOZY = grid(".qqqq. qqqqqp kkkkkk wwwkkw lwwkkl .llll.").outlined()
SHUT = grid(".wwww. wkkwww wwwkkw wkkwww lwwwwl .llll.").outlined()
BEAMING = grid(".wwww. wwwwww wwkkww wkwwkw l3ww3l .llll.").outlined()
GLAD = grid(".kkk. k...k ..... 33...")
