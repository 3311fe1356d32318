//! The steps of `setup` that change something at Discord. Each needs consent, and one that fails is only reported.

use jiff::Timestamp;

use super::dialogue::Dialogue;
use super::{Error, block_on, say};
use crate::config::Token;
use crate::discord::{self, Application, ApplicationChange, Inquiry};
use crate::language::Language;
use crate::picture;
use crate::ui::{Composer, Dialect};

pub struct Profile<'a> {
    pub dialogue: &'a Dialogue,
    pub token: &'a Token,
    pub application: Application,
}

impl Profile<'_> {
    pub fn offer_intent(&mut self) -> Result<(), Error> {
        let is_off = !self.application.reads_messages();
        let question = "Typed commands such as !guess need the Message Content intent, which lets the bot read messages.\n\
            Switch it on?";
        if self.dialogue.agrees_if(is_off, question)? {
            self.change(ApplicationChange::MessageContent, "It is on.", "switch it on")?;
        }
        if !self.application.reads_messages() {
            say(&format!("For now {}", discord::INTENT_ADVICE))?;
        }
        Ok(())
    }

    pub fn offer_avatar(&mut self) -> Result<(), Error> {
        let has_none = block_on(Inquiry::new(self.token)?.has_avatar())? == Ok(false);
        if !self.dialogue.agrees_if(has_none, "The bot has no avatar. Give it one, of four coloured pegs?")? {
            return Ok(());
        }
        let Some(png) = picture::avatar() else { return Ok(()) };
        if let Err(reason) = block_on(Inquiry::new(self.token)?.set_avatar(&png))? {
            return Ok(say(&format!("Discord did not take it: {reason}. You can set one under Bot."))?);
        }
        if self.application.has_icon() {
            return Ok(say("Done.")?);
        }
        self.change(ApplicationChange::Icon(&png), "Done.", "take it as the app's icon too")
    }

    pub fn offer_description(&mut self, language: Language) -> Result<(), Error> {
        let description = Composer::new(language, &Dialect::Slash, Timestamp::now()).bot_description();
        let question = format!("The bot has no description. Use this one?\n  {description}\n ");
        if self.dialogue.agrees_if(!self.application.has_description(), &question)? {
            self.change(ApplicationChange::Description(&description), "Done.", "take it")?;
        }
        Ok(())
    }

    pub fn offer_install_links(&mut self) -> Result<(), Error> {
        let is_public = self.application.bot_public != Some(false);
        let question =
            "Set up the Add App button on the bot's profile, so that it can be added to servers and to accounts?";
        if self.dialogue.agrees_if(is_public && !self.application.has_install_links(), question)? {
            self.change(ApplicationChange::InstallLinks, "Done.", "set it up")?;
        }
        if !is_public {
            say("Public Bot is off, so Discord allows no Add App button, and only you can use the link below.")?;
        }
        Ok(())
    }

    fn change(&mut self, change: ApplicationChange, done: &str, what: &str) -> Result<(), Error> {
        match block_on(Inquiry::new(self.token)?.change(&self.application, change))? {
            Ok(changed) => {
                self.application = changed;
                Ok(say(done)?)
            }
            Err(reason) => Ok(say(&format!("Discord did not {what}: {reason}."))?),
        }
    }
}
