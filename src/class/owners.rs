//! Which uploads are one student's. Only the best of a student's programs counts, so two are
//! never joined on a guess.

use std::collections::BTreeMap;

use yut_core::{
    findings::{ClassNote, PassedOver},
    language::Languages,
};

use super::{
    export::{Upload, Uploads},
    programs::{self, Role},
    sites::{Owner, stem_and_extension},
};
use crate::files::Listed;

/// All that one student handed in.
pub(super) struct Work {
    pub owner: Owner,
    pub files: Vec<Listed>,
    pub page_for_site: Option<String>,
    pub doubt: Option<ClassNote>,
}

/// Each student's work, and the files that are nobody's.
pub(super) fn share_out(uploads: Uploads, known: &Languages) -> (Vec<Work>, Vec<PassedOver>) {
    let Uploads { by_path, mut nobodys } = uploads;
    let mut claims: BTreeMap<Owner, Vec<Upload>> = BTreeMap::new();
    for upload in by_path.into_values() {
        claims.entry(upload.owner.clone()).or_default().push(upload);
    }
    let mut works = Vec::new();
    for (owner, uploads) in claims {
        let is_plain = uploads.len() == 1 || uploads.iter().all(|upload| upload.is_certain);
        let roles = if is_plain { Vec::new() } else { roles(&uploads, known) };
        if roles.iter().filter(|&&role| role == Role::Program).count() > 1 {
            works.extend(kept_apart(uploads, &roles, &mut nobodys));
        } else {
            let page_for_site = owner.page_for_site(uploads.iter().map(|it| it.title.as_str()));
            let files = uploads.into_iter().flat_map(|upload| upload.files).collect();
            works.push(Work { owner, files, page_for_site, doubt: None });
        }
    }
    (works, nobodys)
}

/// What each upload is beside the others. One of two with the same name stands alone as a program
/// does, whatever it holds.
fn roles(uploads: &[Upload], known: &Languages) -> Vec<Role> {
    let files: Vec<&Listed> = uploads.iter().flat_map(|upload| &upload.files).collect();
    let mut of_files = programs::roles(&files, known).into_iter();
    let names: Vec<_> = uploads.iter().map(|upload| stem_and_extension(&upload.title)).collect();
    let mut roles = Vec::new();
    for (upload, name) in uploads.iter().zip(&names) {
        let role = of_files.by_ref().take(upload.files.len()).max().unwrap_or(Role::Other);
        let has_twin = names.iter().filter(|other| *other == name).count() > 1;
        roles.push(if has_twin && role != Role::Part { Role::Program } else { role });
    }
    roles
}

/// A row for each program, with the headers and the like that any of them may need.
fn kept_apart(uploads: Vec<Upload>, roles: &[Role], nobodys: &mut Vec<PassedOver>) -> Vec<Work> {
    let (mut works, mut parts) = (Vec::new(), Vec::new());
    for (Upload { title, files, .. }, role) in uploads.into_iter().zip(roles) {
        match role {
            Role::Other => nobodys.extend(files.iter().filter_map(Listed::passed_over)),
            Role::Part => parts.extend(files),
            Role::Loose | Role::Program => {
                let owner = Owner::called(&title);
                works.push(Work { owner, files, page_for_site: None, doubt: None });
            }
        }
    }
    let rows = works.len();
    for work in &mut works {
        work.files.extend(parts.iter().cloned());
        work.doubt = Some(ClassNote::KeptApart { rows });
    }
    works
}
