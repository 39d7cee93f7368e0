//! Formulas as trees. A metric's value, printed working, marked cells and reason for being undefined all come
//! from the same tree, so they cannot disagree.

use super::{
    metric::Metric,
    table::{Cell, Cells, Table},
    tails,
    value::{Reason, Value},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expr {
    Count(Cell),
    Total,
    Beta,
    Number(u8),
    Of(Metric),
    Sum(&'static [Expr]),
    Product(&'static [Expr]),
    Difference(&'static Expr, &'static Expr),
    Ratio(&'static Expr, &'static Expr),
    Square(&'static Expr),
    Root(&'static Expr),
    /// The expression itself, which is meaningless below zero.
    NotNegative(&'static Expr),
    /// The exact McNemar test of FP against FN.
    McNemar,
}

use Expr::*;

impl Expr {
    pub fn value(&self, table: &Table, beta: f64) -> Value {
        self.evaluate(table, beta).into()
    }

    fn evaluate(&self, table: &Table, beta: f64) -> Result<f64, Reason> {
        let of = |expr: &Expr| expr.evaluate(table, beta);
        match *self {
            Count(cell) => Ok(table.count(cell) as f64),
            Total => Ok(table.total() as f64),
            Beta => Ok(beta),
            Number(number) => Ok(number.into()),
            Of(metric) => of(metric.formula()),
            Sum(terms) => terms.iter().map(of).sum(),
            Product(factors) => factors.iter().map(of).product(),
            Difference(left, right) => match (left.cross_product(table), right.cross_product(table)) {
                // Near chance, TP·TN and FP·FN differ only in digits that an f64 does not hold.
                (Some(left), Some(right)) => Ok((left - right) as f64),
                _ => Ok(of(left)? - of(right)?),
            },
            Ratio(top, bottom) => match (of(top)?, of(bottom)?) {
                (0.0, 0.0) => Err(Reason::Empty(match bottom.cells_that_zero(table) {
                    // One cell alone would make the ratio infinite, so the numerator is part of the reason.
                    cells if cells.iter().count() == 1 => cells | top.cells_that_zero(table),
                    cells => cells,
                })),
                (top, bottom) => Ok(top / (bottom + 0.0)),
            },
            Square(base) => Ok(of(base)?.powi(2)),
            Root(radicand) => Ok(of(radicand)?.sqrt()),
            NotNegative(inner) => of(inner).and_then(|n| if n < 0.0 { Err(Reason::WorseThanChance) } else { Ok(n) }),
            McNemar if table.total() == 0 => Err(Reason::Empty(Cells::ALL)),
            McNemar => tails::mcnemar(table.count(Cell::Fp), table.count(Cell::Fn)),
        }
    }

    fn cross_product(&self, table: &Table) -> Option<i128> {
        let Product([Count(first), Count(second)]) = *self else { return None };
        Some(i128::from(table.count(*first)) * i128::from(table.count(*second)))
    }

    /// The empty cells that make this expression zero, given that it is zero.
    fn cells_that_zero(&self, table: &Table) -> Cells {
        match *self {
            Of(metric) => metric.formula().cells_that_zero(table),
            Ratio(inner, _) | Root(inner) => inner.cells_that_zero(table),
            Sum(terms) => terms.iter().fold(Cells::NONE, |cells, term| cells | term.cells_that_zero(table)),
            Product(factors) => {
                let zero = factors.iter().find(|factor| factor.evaluate(table, 1.0) == Ok(0.0));
                zero.map_or(Cells::NONE, |factor| factor.cells_that_zero(table))
            }
            _ => self.cells(),
        }
    }

    /// Every cell that the expression reads.
    pub fn cells(&self) -> Cells {
        match *self {
            Count(cell) => cell.into(),
            Total => Cells::ALL,
            Beta | Number(_) => Cells::NONE,
            Of(metric) => metric.formula().cells(),
            Sum(parts) | Product(parts) => parts.iter().fold(Cells::NONE, |cells, part| cells | part.cells()),
            Difference(left, right) | Ratio(left, right) => left.cells() | right.cells(),
            Square(inner) | Root(inner) | NotNegative(inner) => inner.cells(),
            McNemar => Cells::from(Cell::Fp) | Cell::Fn.into(),
        }
    }

    /// The part and the whole, if the expression is a plain share of cases.
    pub fn share(&self) -> Option<(Cells, Cells)> {
        let Ratio(top, bottom) = *self else { return None };
        let (part, whole) = (top.cells(), bottom.cells());
        (top.counts_cases() && bottom.counts_cases() && part | whole == whole).then_some((part, whole))
    }

    fn counts_cases(&self) -> bool {
        match *self {
            Count(_) | Total => true,
            Sum(terms) => terms.iter().all(Expr::counts_cases),
            _ => false,
        }
    }
}
