//! Makes the WASM's code compress better, without changing what it does.
//!
//! Rust's generics leave thousands of functions that are equal or nearly so, and wasm-bindgen orders them by length.
//! Sorting them by their bytes puts each beside its like, where a repeat costs brotli and gzip least.

use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionBody, FunctionSectionReader, Parser, Payload, TypeRef};

/// Sorts the functions, and keeps one of each set of equal ones.
pub fn sort_and_merge_functions(mut wasm: Vec<u8>) -> Result<Vec<u8>, Error> {
    // Merging two functions can make their callers equal, so this repeats until none is merged.
    loop {
        let mut functions = SortedFunctions::read(&wasm)?;
        let mut module = Module::new();
        functions.parse_core_module(&mut module, Parser::new(0), &wasm)?;
        if functions.merged_count == 0 {
            return Ok(module.finish());
        }
        wasm = module.finish();
    }
}

struct SortedFunctions<'a> {
    /// Each function's type and body, in the new order.
    kept: Vec<(u32, FunctionBody<'a>)>,
    /// Each function's new index, at its old index.
    new_indices: Vec<u32>,
    merged_count: usize,
}

impl<'a> SortedFunctions<'a> {
    fn read(wasm: &'a [u8]) -> Result<Self, Error> {
        let (mut import_count, mut types, mut bodies) = (0, Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        import_count += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(section) => types = section.into_iter().collect::<Result<_, _>>()?,
                Payload::CodeSectionEntry(body) => bodies.push(body),
                _ => {}
            }
        }
        let content = |&index: &usize| (bodies[index].as_bytes(), types[index]);
        let mut order: Vec<_> = (0..bodies.len()).collect();
        order.sort_by_key(content);

        // Imported functions take the first indices, and keep them.
        let mut new_indices: Vec<_> = (0..(import_count + bodies.len()) as u32).collect();
        let mut kept = Vec::new();
        for equals in order.chunk_by(|a, b| content(a) == content(b)) {
            for old in equals {
                new_indices[import_count + old] = (import_count + kept.len()) as u32;
            }
            kept.push((types[equals[0]], bodies[equals[0]].clone()));
        }
        Ok(Self { merged_count: bodies.len() - kept.len(), kept, new_indices })
    }
}

impl Reencode for SortedFunctions<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        _: FunctionSectionReader,
    ) -> Result<(), Error> {
        for (type_index, _) in &self.kept {
            out.function(*type_index);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, _: CodeSectionReader) -> Result<(), Error> {
        self.kept.clone().into_iter().try_for_each(|(_, body)| self.parse_function_body(out, body))
    }
}
