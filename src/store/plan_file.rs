//! The teacher's own plan for a term, and the printouts of its weeks, in the data folder.

use std::path::PathBuf;
use std::sync::Arc;

use super::Store;
use crate::classroom::plan::TermPlan;
use crate::platform::FileError;

const PLAN_FILE: &str = "term-plan.toml";

pub(crate) enum PlanInUse {
    BuiltIn(Arc<TermPlan>),
    Own(Arc<TermPlan>),
    /// The built-in plan, since the file at this path cannot be read. That is left as it is.
    StandIn(Arc<TermPlan>, PathBuf),
}

impl PlanInUse {
    pub(crate) fn plan(&self) -> &Arc<TermPlan> {
        let (Self::BuiltIn(plan) | Self::Own(plan) | Self::StandIn(plan, _)) = self;
        plan
    }
}

impl Store {
    /// A kept plan is not proved again: that was done when it was opened.
    pub(crate) fn plan_in_use(&self) -> PlanInUse {
        let path = self.folder.join(PLAN_FILE);
        if !self.storage.is_file(&path) {
            return PlanInUse::BuiltIn(TermPlan::built_in());
        }
        let text = self.storage.read_text(&path).ok();
        match text.and_then(|text| TermPlan::read(PLAN_FILE, &text).ok()) {
            Some(plan) => PlanInUse::Own(Arc::new(plan)),
            None => PlanInUse::StandIn(TermPlan::built_in(), path),
        }
    }

    pub(crate) fn keep_plan(&self, plan: &TermPlan) -> Result<(), FileError> {
        Ok(self.write(&self.folder.join(PLAN_FILE), &plan.written)?)
    }

    /// Removes the kept copy, so that the built-in plan is used again.
    pub(crate) fn forget_plan(&self) -> Result<(), FileError> {
        let path = self.folder.join(PLAN_FILE);
        if self.storage.is_file(&path) {
            self.storage.remove(&path)?;
        }
        Ok(())
    }

    /// Where a printout goes, so that printing need not ask. One of the same name may be replaced.
    pub(crate) fn printout_path(&self, name: &str) -> PathBuf {
        if cfg!(web) {
            return name.into();
        }
        let folder = self.folder.join("printouts");
        // If this fails, writing the file says why.
        let _ = self.storage.make_folder(&folder);
        folder.join(name)
    }
}
