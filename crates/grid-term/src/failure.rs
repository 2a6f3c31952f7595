use std::io;

use grid_play::RequestError;

/// Why a command ends without having done its job.
#[derive(Debug)]
pub enum Failure {
    /// A bad file or a failed check, in words: exit status 1.
    Input(String),
    /// The same, already laid out with its place in the file.
    Report(String),
    /// A command line that makes no sense: exit status 2.
    Usage(String),
    /// Writing to the terminal or to a pipe failed.
    Output(io::Error),
    /// There is nothing more to say: the exit status.
    Status(u8),
}

impl Failure {
    /// The message for standard error, if any, and the exit status.
    pub(crate) fn conclude(self) -> (Option<String>, u8) {
        match self {
            Self::Input(cause) => (Some(format!("error: {cause}")), 1),
            Self::Report(report) => (Some(report), 1),
            Self::Usage(cause) => (Some(format!("error: {cause}\n\nFor more information, try '--help'.")), 2),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => (None, 0),
            Self::Output(error) => (Some(format!("error: cannot write the output: {error}")), 1),
            Self::Status(status) => (None, status),
        }
    }

    /// The cause alone, for a screen.
    pub(crate) fn into_message(self) -> String {
        match self {
            Self::Input(cause) | Self::Report(cause) | Self::Usage(cause) => cause,
            other => other.conclude().0.unwrap_or_default(),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<grid_core::Problems> for Failure {
    fn from(problems: grid_core::Problems) -> Self {
        Self::Input(problems.to_string())
    }
}

/// A lone problem comes from a flag's value: a setting out of range, or a size that cannot be built.
impl From<grid_core::Problem> for Failure {
    fn from(problem: grid_core::Problem) -> Self {
        Self::Usage(problem.to_string())
    }
}

impl From<RequestError> for Failure {
    fn from(error: RequestError) -> Self {
        match error {
            RequestError::Usage(cause) => Self::Usage(cause),
            RequestError::Unplayable(problems) => problems.into(),
        }
    }
}
