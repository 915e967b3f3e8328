//! The web worker that runs the coach, reads files and writes exports, off the page's thread.

use js_sys::Uint8Array;
use wallkick::worker::{Answer, Job, Ticket, VERSION, Worker};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let replies = scope.clone();
    let mut worker = Worker::default();
    // A throw reaches the page as the worker's `error` event.
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let (ticket, job): (Option<Ticket>, Job) =
            postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec()).unwrap_throw();
        let mut reply = |answer: Answer| {
            let message = postcard::to_allocvec(&(ticket, answer)).unwrap_throw();
            replies.post_message(&Uint8Array::from(&message[..])).unwrap_throw();
        };
        let last = worker.answer(job, &mut reply);
        reply(last);
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope.post_message(&VERSION.into()).unwrap_throw();
}
