//! The practice room: undo, editing, queue patterns, finesse and lessons.
