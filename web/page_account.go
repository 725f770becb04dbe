package web

import (
	"net/http"
	"net/url"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/view"
)

func (s *server) routeAccountPages() {
	s.page("GET /account", s.showForm(s.accountPage))
	s.page("POST /account/claim", s.submitForm("claim", s.accountPage, s.claimName))
	s.page("POST /account/password", s.submitForm("password", s.accountPage, s.changePassword))
	s.page("POST /account/sign-ins", s.submitForm("sign-ins", s.accountPage, s.endChosenSignIn))
	s.page("GET /sign-in", s.showForm(s.signInPage))
	s.page("POST /sign-in", s.submitForm("sign-in", s.signInPage, s.signIn))
	s.page("GET /recover", s.showForm(s.recoverPage))
	s.page("POST /recover", s.submitForm("recover", s.recoverPage, s.recoverName))
	s.page("GET /leaderboard", s.leaderboardPage)
	s.page("GET /players/{id}", s.profilePage)
}

// formPage renders one of the pages about the visitor's name.
type formPage func(v *visit, status int, account view.Account) error

func (s *server) showForm(render formPage) step {
	return func(v *visit) error {
		return render(v, http.StatusOK, view.Account{Viewer: v.visitor.Player, Next: v.next()})
	}
}

// submitForm brings a refused form back with the reason and the name that was typed, though never the password.
func (s *server) submitForm(name string, render formPage, act func(*visit, url.Values) error) step {
	return func(v *visit) error {
		form, err := v.form()
		if err == nil {
			err = act(v, form)
		}
		if err == nil {
			return nil
		}
		status, refused := s.refusal(v, err)
		return render(v, status, view.Account{
			Viewer: v.visitor.Player, Next: v.next(), Name: form.Get("name"), Code: form.Get("code"),
			Refusal: view.Refusal{Form: name, Message: refused.Message},
		})
	}
}

func (s *server) accountPage(v *visit, status int, account view.Account) error {
	v.page.Path = "/account"
	if !account.Viewer.Claimed {
		account.Refusal.Form = "claim" // Any other form's sender has been signed out meanwhile.
		return v.render(status, view.ClaimPage(v.page, account))
	}
	listed, err := s.Hub.SignIns(v.r.Context(), v.visitor)
	if err != nil {
		return err
	}
	account.SignIns = listed.SignIns
	if account.MayReset, err = s.Hub.MayResetPassword(v.visitor); err != nil {
		return err
	}
	return v.render(status, view.AccountPage(v.page, account))
}

func (s *server) claimName(v *visit, form url.Values) error {
	code, err := s.Hub.Claim(v.r.Context(), v.visitor, loginFromForm(form))
	return v.showRecoveryCode(code, err)
}

func (s *server) changePassword(v *visit, form url.Values) error {
	code, err := s.Hub.ChangePassword(v.r.Context(), v.visitor, protocol.NewPassword{Current: form.Get("current"), Password: form.Get("password")})
	return v.showRecoveryCode(code, err)
}

func (s *server) endChosenSignIn(v *visit, form url.Values) error {
	if err := s.Hub.EndSignIn(v.visitor, form.Get("id")); err != nil {
		return err
	}
	return v.redirect("/account")
}

// showRecoveryCode answers the form itself, since nothing is stored from which another page could show the code.
func (v *visit) showRecoveryCode(code protocol.RecoveryCode, err error) error {
	if err != nil {
		return err
	}
	v.page.Path = "/account"
	return v.render(http.StatusOK, view.RecoveryCodePage(v.page, code.Code, v.next()))
}
