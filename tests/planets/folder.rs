//! A temporary folder of a player's files, in which a test can run the lab.

use std::fs;
use std::process::Output;

use faracre_rules::Rules;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::programs::{program, refusal};

pub struct LabFolder(TempDir);

impl LabFolder {
    pub fn new() -> Self {
        Self(tempdir().unwrap())
    }

    pub fn with_file(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run_lab(&self, arguments: &str) -> Output {
        program("faracre-lab").current_dir(self.0.path()).args(arguments.split(' ')).output().unwrap()
    }

    #[track_caller]
    pub fn lab_stdout(&self, arguments: &str) -> String {
        let output = self.run_lab(arguments);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn lab_json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.lab_stdout(&format!("{arguments} --json"))).unwrap()
    }

    /// Returns the rules that the lab reads from a file.
    #[track_caller]
    pub fn rules(&self, name: &str) -> Rules {
        Rules::from_toml(&self.lab_stdout(&format!("rules {name}"))).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, arguments: &str, words: &[&str]) {
        let said = refusal(self.run_lab(arguments));
        assert!(words.iter().all(|word| said.contains(word)), "{words:?}: {said}");
    }
}

/// Returns the same text in the ways that different editors would save it.
pub fn editor_encodings_of(text: &str) -> [Vec<u8>; 5] {
    let windows = format!("\u{feff}{}", text.replace('\n', " \t\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    let tabbed = text.trim_end().replace(' ', "\t").to_uppercase();
    [text.into(), tabbed.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows.clone().into()]
}
