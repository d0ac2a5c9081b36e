//! The open screen, and how one gives way to another.

use super::list::{Address, AnyScreenIntention, Intention, OpenScreen};
use crate::context::{Context, Request};
use crate::incoming::open_link;
use crate::rejection::Stop;
use crate::screen::Next;
use crate::transfer::Export;
use crate::views::Message;
use crate::wording::{Language, say};

impl OpenScreen {
    pub fn board() -> Self {
        Self::Play(Box::default())
    }

    pub fn handle(&mut self, intention: Intention, context: &mut Context) -> Result<(), Stop> {
        let next = match intention {
            Intention::Any(intention) => self.handle_anywhere(intention, context)?,
            own => self.handle_own(own, context)?,
        };
        if let Next::Board = next {
            (*self, context.message) = (Self::board(), None);
        }
        Ok(())
    }

    fn handle_anywhere(
        &mut self,
        intention: AnyScreenIntention,
        context: &mut Context,
    ) -> Result<Next, Stop> {
        match intention {
            AnyScreenIntention::Start { languages, utc_offset_minutes, site } => {
                context.clock.set_offset(utc_offset_minutes)?;
                context.site = site.or(context.site.take());
                context.device_language = Language::negotiate(&languages);
                context.begin_day()?;
                return Ok(Next::Board);
            }
            AnyScreenIntention::Show { utc_offset_minutes } => {
                if let Some(minutes) = utc_offset_minutes {
                    context.clock.set_offset(minutes)?;
                }
                // A review is about the round that was left.
                if !matches!(self, Self::Review(_)) {
                    context.begin_day()?;
                }
            }
            AnyScreenIntention::Hide | AnyScreenIntention::Retry => {}
            AnyScreenIntention::CopyBackup => {
                let backup = Export::write_backup(&context.data);
                context.requests.push(Request::Copy(backup));
            }
            AnyScreenIntention::Copy { text } => context.requests.push(Request::Copy(text)),
            AnyScreenIntention::SetUp { puzzle } => context.set_up(puzzle),
            AnyScreenIntention::Sign { name } => {
                if let Some(name) = context.read_name(&name) {
                    let signed = |_| Message::done(say!(context.language(), "signed"));
                    context.message = name.as_ref().map(signed);
                    context.data.profile.name = name;
                }
            }
            AnyScreenIntention::NumberHoles { is_on } => {
                context.data.profile.my_board.is_numbered = is_on;
            }
            AnyScreenIntention::Open { address } => self.go_to(address, context)?,
            AnyScreenIntention::OpenLink { fragment } => return open_link(&fragment, context),
            AnyScreenIntention::Choose { place } => {
                context.enter(place)?;
                return Ok(Next::Board);
            }
        }
        Ok(Next::Stay)
    }

    fn go_to(&mut self, address: Address, context: &mut Context) -> Result<(), Stop> {
        (*self, context.message) = (Self::open(address, context)?, None);
        Ok(())
    }
}
