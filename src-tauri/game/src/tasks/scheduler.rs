//! Keeps the running tasks in step with the wanted ones. Nothing cancels a task by hand: it is
//! stopped as soon as no screen lists it.

use super::task::Task;

/// A search may take 56 MiB, and a phone has few fast cores.
pub const MOST_TASKS: usize = 2;

pub type TaskId = u32;

#[derive(Default)]
pub struct Scheduler {
    running: Vec<Running>,
    /// Tasks that ended with no answer. They wait for the next intention, or would fail in a loop.
    failed: Vec<Task>,
    last_id: TaskId,
}

/// A stopped task keeps its place until the shell says that it has ended.
struct Running {
    id: TaskId,
    task: Task,
    is_stopped: bool,
}

impl Scheduler {
    /// Given the wanted tasks, the most urgent first, returns those to stop and those to start.
    pub fn plan(&mut self, all_wanted: Vec<Task>) -> (Vec<TaskId>, Vec<(TaskId, Task)>) {
        self.failed.retain(|task| all_wanted.contains(task));
        let mut wanted = Vec::new();
        for task in all_wanted {
            if wanted.len() < MOST_TASKS && !wanted.contains(&task) && !self.failed.contains(&task)
            {
                wanted.push(task);
            }
        }
        let mut stopped = Vec::new();
        for running in self.running.iter_mut().filter(|running| !running.is_stopped) {
            match wanted.iter().position(|task| *task == running.task) {
                Some(index) => drop(wanted.remove(index)),
                None => {
                    running.is_stopped = true;
                    stopped.push(running.id);
                }
            }
        }
        wanted.truncate(MOST_TASKS - self.running.len());
        (stopped, wanted.into_iter().map(|task| self.start(task)).collect())
    }

    fn start(&mut self, task: Task) -> (TaskId, Task) {
        self.last_id = self.last_id.wrapping_add(1);
        self.running.push(Running { id: self.last_id, task: task.clone(), is_stopped: false });
        (self.last_id, task)
    }

    /// Frees the task's place, and returns the task if it is still wanted.
    pub fn end(&mut self, id: TaskId, has_answer: bool) -> Option<Task> {
        let ended = self.running.remove(self.running.iter().position(|it| it.id == id)?);
        let task = (!ended.is_stopped).then_some(ended.task)?;
        self.failed.extend((!has_answer).then(|| task.clone()));
        Some(task)
    }

    pub fn allow_retry(&mut self) {
        self.failed.clear();
    }

    pub fn is_wanted(&self, id: TaskId) -> bool {
        self.running.iter().any(|running| running.id == id && !running.is_stopped)
    }

    pub fn is_working(&self) -> bool {
        !self.running.is_empty()
    }
}
