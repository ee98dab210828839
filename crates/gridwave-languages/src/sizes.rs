//! The heap and the stack that a virtual machine is told to take under a run's limits.

use gridwave_judge::{Limits, MIB};

/// Baekjoon gives Java these whatever the problem.
const JAVA_HEAP: u64 = 1920 * MIB;
const JAVA_STACK: u64 = 512 * MIB;
/// What Node takes besides its heap of old objects: its code, and the heap of new ones.
const NODE_ITSELF: u64 = 112 * MIB;

/// Each gap in a command, and the number for it.
pub fn sizes(limits: Limits, stack_cap: Option<u64>) -> [(&'static str, u64); 4] {
    // A tenth is left for the virtual machine itself. Java takes no stack over 1 GiB.
    let stack = |bytes: u64| (bytes / 10 * 9).clamp(MIB, 1024 * MIB);
    let is_stack_cut = limits.stack < Limits::new(limits.time, limits.memory).stack;
    let java_stack = stack(limits.stack).max(if is_stack_cut { 0 } else { JAVA_STACK });
    let java_heap = (limits.memory / 10 * 9).clamp(JAVA_HEAP, 8192 * MIB);
    // Uncapped, Node collects so seldom that a right program passes the limit with garbage.
    let node_heap = limits.memory.saturating_sub(NODE_ITSELF).max(limits.memory / 2);
    // Node uses the system's stack. Told of more than there is, it dies without a trace.
    let node_stack = stack(limits.stack.min(stack_cap.unwrap_or(u64::MAX)));
    [
        ("{java_heap_mib}", java_heap / MIB),
        ("{java_stack_kib}", java_stack / 1024),
        ("{node_heap_mib}", (node_heap / MIB).clamp(16, 8192)),
        ("{node_stack_kib}", node_stack / 1024),
    ]
}
