//! The coach: move generation, evaluation, search and review.
