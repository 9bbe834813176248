; What the two machines' SAVE and LOAD are made of.

.include "storage/drive.inc"

NO_START = $FFFF

.global translateFileName, openToLoad, openToSave, finishSaving
.global translateStorage, saveProgram, openProgram, loadProgram
