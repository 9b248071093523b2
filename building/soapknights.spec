# PyInstaller runs this file. The recipe is a module, so that it is checked like the rest.
from building.recipe import freeze

freeze(workpath)
