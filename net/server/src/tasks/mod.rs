//! Runs the work that goes on beside the requests, on threads of its own.

pub mod admin_jobs;
pub mod backups;
pub mod maintenance;
mod recording;
pub mod restore;
pub mod result_recorder;
