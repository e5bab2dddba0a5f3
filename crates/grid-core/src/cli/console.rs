//! The two output streams, kept in order with each other.

use crate::Output;
use anstyle::{AnsiColor, Style};
use std::cell::{RefCell, RefMut};
use std::io::{self, Write};

/// Shared by the driver, which prints, and by whatever is about to wait, which flushes first.
pub(crate) struct Console<'a> {
    pending: RefCell<Output>,
    out: RefCell<&'a mut dyn Write>,
    err: RefCell<&'a mut dyn Write>,
    failure: RefCell<Option<io::Error>>,
}

impl<'a> Console<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, err: &'a mut dyn Write) -> Self {
        Self { pending: RefCell::default(), out: out.into(), err: err.into(), failure: None.into() }
    }

    /// Results that the next flush will print.
    pub(crate) fn output(&self) -> RefMut<'_, Output> {
        self.pending.borrow_mut()
    }

    pub(crate) fn flush(&self) {
        let mut pending = self.output();
        if !pending.as_bytes().is_empty() && !self.is_broken() {
            let mut out = self.out.borrow_mut();
            self.failure
                .replace(out.write_all(pending.as_bytes()).and_then(|()| out.flush()).err());
        }
        pending.clear();
    }

    /// Whether a write has failed, so that further work would be lost.
    pub(crate) fn is_broken(&self) -> bool {
        self.failure.borrow().is_some()
    }

    pub(crate) fn take_failure(&self) -> Option<io::Error> {
        self.failure.take()
    }

    pub(crate) fn note(&self, message: &str) {
        self.say("note", AnsiColor::Cyan, message);
    }

    pub(crate) fn error(&self, message: &str) {
        self.say("error", AnsiColor::Red, message);
    }

    fn say(&self, label: &str, colour: AnsiColor, message: &str) {
        self.flush();
        let style = Style::new().bold().fg_color(Some(colour.into()));
        // With standard error gone there is nowhere left to complain.
        let _ = writeln!(self.err.borrow_mut(), "{style}{label}:{style:#} {message}");
    }
}
